import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from "react";
import { cardName } from "@/lib/engine/card";
import { pileName } from "@/lib/engine/pile";
import type { Position } from "@/lib/engine/position";
import { changedSpots, type Layout, type Spot } from "@/lib/table/layout";
import type { Lights } from "@/lib/table/lights";
import { cardElement } from "./Deck";
import { type Drag, startDrag } from "./drag";
import { fly, translate } from "./motion";

interface CardsOptions {
  deck: RefObject<HTMLElement | null>;
  layout: Layout;
  position: Position;
  lights: Lights;
  glideMs: number;
}

interface Cards {
  /** An input calls these two ahead of the render that brings the same position and lights. */
  show: (position: Position) => void;
  light: (lights: Lights) => void;
  carry: (run: Spot[]) => Drag;
}

/** Puts the deck's cards in their places and lights them, touching only those that change. */
export function useCards({ deck, layout, position, lights, glideMs }: CardsOptions): Cards {
  const shown = useRef<{ layout: Layout; position: Position } | null>(null);
  const spots = useRef<Spot[]>([]);
  const lit = useRef<Lights>(new Map());

  function show(next: Position): void {
    const since = shown.current?.layout === layout ? shown.current.position : null;
    const changed = changedSpots(layout, next, since);
    if (shown.current) fly(deck.current!, spots.current, changed, glideMs);
    for (const spot of changed) {
      const { id } = spot.card;
      place(cardElement(deck.current!, id), spot, since && spots.current[id]!, layout);
      spots.current[id] = spot;
    }
    shown.current = { layout, position: next };
  }

  function light(next: Lights): void {
    const dataOf = (id: number): DOMStringMap => cardElement(deck.current!, id).dataset;
    for (const id of lit.current.keys()) if (!next.has(id)) delete dataOf(id).light;
    for (const [id, kind] of next) if (kind !== lit.current.get(id)) dataOf(id).light = kind;
    lit.current = next;
  }

  const showRendered = useEffectEvent(show);
  const lightRendered = useEffectEvent(light);
  useLayoutEffect(() => showRendered(position), [layout, position]);
  useLayoutEffect(() => lightRendered(lights), [lights]);
  const carry = (run: Spot[]): Drag => startDrag(deck.current!, run, (id) => spots.current[id]!);
  return { show, light, carry };
}

function place(element: HTMLElement, spot: Spot, was: Spot | null, layout: Layout): void {
  const { style } = element;
  if (spot.x !== was?.x || spot.y !== was.y) style.transform = translate(spot.x, spot.y);
  style.zIndex ||= String(spot.depth + 1);
  if (spot.height !== was?.height) style.height = `${spot.height}px`;
  if (spot.band !== was?.band) {
    style.fontSize = `${Math.min(layout.indexSize, spot.band)}px`;
    style.lineHeight = `${spot.band}px`;
  }
  if (spot.pile !== was?.pile || spot.card.suit !== was.card.suit) {
    element.dataset.in = spot.pile;
    element.setAttribute("aria-label", `${cardName(spot.card)}, ${pileName(spot.pile)}`);
  }
}
