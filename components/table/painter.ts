import { cardName } from "@/lib/engine/card";
import { landingPile, type Move } from "@/lib/engine/moves";
import { pileName } from "@/lib/engine/pile";
import type { Position } from "@/lib/engine/position";
import { t } from "@/lib/messages/en/table";
import type { Lights } from "@/lib/table/intent";
import { cardOrigin, changedSpots, type Layout, type Point, type Spot } from "@/lib/table/layout";
import { cardElement, translate } from "./Card";
import { fly, raise } from "./motion";

export interface Picture {
  readonly layout: Layout;
  readonly position: Position;
  readonly lights: Lights;
  /** A move to show, from its source to its destination. */
  readonly arrow: Move | null;
  readonly glideMs: number;
}

export interface Drag {
  /** Moves the cards so that the leading one has its corner here. */
  moveTo(corner: Point): void;
  /** Lets them glide to wherever they now belong. */
  release(): void;
}

/** Moves and lights the cards outside React, touching only those that change. */
export class Painter {
  private shown: Picture | null = null;
  /** By card id. */
  private readonly spots: Spot[] = [];

  constructor(
    private readonly deck: HTMLElement,
    private readonly arrow: HTMLElement,
  ) {}

  paint(next: Picture): void {
    const { shown } = this;
    const moved = next.position !== shown?.position || next.layout !== shown.layout;
    if (moved) this.placeCards(next);
    if (moved || next.arrow !== shown.arrow) drawArrow(this.arrow, next);

    const dataOf = (id: number): DOMStringMap => cardElement(this.deck, id).dataset;
    for (const id of shown?.lights.keys() ?? []) if (!next.lights.has(id)) delete dataOf(id).light;
    for (const [id, light] of next.lights) {
      if (light !== shown?.lights.get(id)) dataOf(id).light = light;
    }
    this.shown = next;
  }

  carry(run: Spot[]): Drag {
    const cards = run.map((spot) => {
      const element = cardElement(this.deck, spot.card.id);
      element.dataset.dragged = "";
      raise(element);
      // It never starts. But while a card has one, Chromium moves it without layering all 52 anew.
      const standby = element.animate({ transform: "none" }, { delay: 1, duration: 1 });
      standby.pause();
      return { spot, element, standby };
    });
    return {
      moveTo({ x, y }) {
        for (const { spot, element } of cards) {
          element.style.transform = translate(x, y + spot.y - run[0]!.y);
        }
      },
      release: () => {
        for (const { spot, element, standby } of cards) {
          // The table may have changed meanwhile.
          const { x, y } = this.spots[spot.card.id]!;
          standby.cancel();
          delete element.dataset.dragged;
          Object.assign(element.style, { transform: translate(x, y), transitionDelay: "" });
        }
      },
    };
  }

  private placeCards({ layout, position, glideMs }: Picture): void {
    const since = this.shown?.layout === layout ? this.shown.position : null;
    const changed = changedSpots(layout, position, since);
    if (this.shown) fly(this.deck, this.spots, changed, glideMs);
    for (const spot of changed) {
      const { id } = spot.card;
      place(cardElement(this.deck, id), spot, since && this.spots[id]!);
      this.spots[id] = spot;
    }
  }
}

function place(element: HTMLElement, spot: Spot, was: Spot | null): void {
  const { style } = element;
  if (spot.x !== was?.x || spot.y !== was.y) style.transform = translate(spot.x, spot.y);
  style.zIndex ||= String(spot.depth + 1);
  if (spot.height !== was?.height) style.height = `${spot.height}px`;
  if (spot.band !== was?.band) {
    style.fontSize = `${spot.indexSize}px`;
    style.lineHeight = `${spot.band}px`;
  }
  if (spot.pile !== was?.pile || spot.card.suit !== was.card.suit) {
    element.dataset.in = spot.pile;
    const names = { card: cardName(spot.card), pile: pileName(spot.pile) };
    element.setAttribute("aria-label", t("card-in-pile", names));
  }
}

/** Marks where a move ends, and draws the way there. */
function drawArrow(parts: HTMLElement, { layout, position, arrow: move }: Picture): void {
  const target = parts.querySelector<HTMLElement>(".pile-mark")!;
  parts.hidden = !move;
  if (!move) return void delete target.dataset.mark;

  const pile = landingPile(position, move);
  const from = cardOrigin(layout, position, move.from);
  const to = cardOrigin(layout, position, pile);
  Object.assign(target.dataset, { mark: "target", to: pile });
  target.style.translate = `${to.x}px ${to.y}px`;

  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const { width, height } = layout.card;
  const unit = Math.max(3, width / 20);
  const neck = length - 4.5 * unit;
  const path = parts.querySelector("path")!;
  path.setAttribute(
    "d",
    `M0 ${-unit / 2}L${neck} ${-unit}v${-1.8 * unit}L${length} 0L${neck} ${2.8 * unit}V${unit}L0 ${unit / 2}z`,
  );
  const tail = `${from.x + width / 2} ${from.y + height * 0.65}`;
  path.setAttribute("transform", `translate(${tail}) rotate(${degrees})`);
}
