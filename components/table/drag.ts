import type { Point, Spot } from "@/lib/table/layout";
import { cardElement } from "./Deck";
import { raise, translate } from "./motion";

export interface Drag {
  /** Moves the cards so that the leading one has its corner here. */
  moveTo(corner: Point): void;
  /** Lets them glide to wherever they now belong. */
  release(): void;
}

/** Carries cards outside React. `homeOf` is asked at the end, as the table may change meanwhile. */
export function startDrag(deck: HTMLElement, run: Spot[], homeOf: (id: number) => Point): Drag {
  const cards = run.map((spot) => {
    const element = cardElement(deck, spot.card.id);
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
    release() {
      for (const { spot, element, standby } of cards) {
        const { x, y } = homeOf(spot.card.id);
        standby.cancel();
        delete element.dataset.dragged;
        Object.assign(element.style, { transform: translate(x, y), transitionDelay: "" });
      }
    },
  };
}
