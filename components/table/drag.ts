import type { Point, Spot } from "@/lib/table/layout";
import { cardElement } from "./Card";
import { raise } from "./motion";

export interface Drag {
  /** Moves the cards so that the leading one has its corner here. */
  moveTo(corner: Point): void;
  /** Lets them glide to wherever they now belong. */
  release(): void;
}

/** Carries cards outside React: one transform a card, written once a frame. */
export function startDrag(table: HTMLElement, run: Spot[]): Drag {
  const cards = run.map((spot) => {
    const element = cardElement(table, spot.card);
    element.dataset.dragged = "";
    raise(element);
    return { spot, element };
  });
  let frame = 0;

  return {
    moveTo({ x, y }) {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        for (const { spot, element } of cards) {
          element.style.transform = `translate(${x}px, ${y + spot.y - run[0]!.y}px)`;
        }
      });
    },
    release() {
      cancelAnimationFrame(frame);
      for (const { element } of cards) {
        delete element.dataset.dragged;
        Object.assign(element.style, { transform: "", transitionDelay: "" });
      }
    },
  };
}
