import { isFoundation } from "@/lib/engine/pile";
import type { Layout, Spot } from "@/lib/table/layout";
import { cardElement } from "./Card";

/** Above every card at rest. */
const FLYING = 100;
/** Marks the animations that any input cuts short. */
const SKIPPABLE = "skippable";

const translate = (x: number, y: number): string => `translate(${x}px, ${y}px)`;

/** Keeps a card above the others until the returned animation ends or is cancelled. */
export function raise(element: HTMLElement, layer: number, duration: number): Animation {
  return element.animate({ zIndex: [FLYING + layer, FLYING + layer] }, duration);
}

/**
 * The style sheet glides each card to its place. This keeps the travellers on top, and sends
 * cards up one after another. Returns the time until the last one lands.
 */
export function fly(table: HTMLElement, before: Spot[], after: Spot[], glideMs: number): number {
  const moved = after
    .filter((spot) => spot.pile !== before[spot.card.id]!.pile)
    .sort((a, b) => a.depth - b.depth);
  const waitsItsTurn = (spot: Spot): boolean =>
    isFoundation(spot.pile) &&
    (before[spot.card.id]!.count > 1 ||
      moved.some((other) => other.pile === spot.pile && other.depth < spot.depth));
  const queue = moved.filter(waitsItsTurn);
  const interval = glideMs * Math.min(0.45, 4 / queue.length);

  for (const spot of moved) {
    const element = cardElement(table, spot.card);
    const delay = (queue.indexOf(spot) + 1) * interval;
    element.style.transitionDelay = `${delay}ms`;
    if (glideMs === 0) continue;
    raise(element, spot.depth, delay + glideMs);
    const restingLayer = before[spot.card.id]!.depth + 1;
    if (delay > 0) element.animate({ zIndex: [restingLayer, restingLayer] }, delay);
  }
  return queue.length * interval + glideMs;
}

export function dealIn(table: HTMLElement, layout: Layout, spots: Spot[], glideMs: number): void {
  const deck = translate((layout.table.width - layout.card.width) / 2, layout.table.height);
  for (const spot of spots) {
    const turn = spot.depth * 8 + (spot.x - layout.left) / layout.pitch;
    cardElement(table, spot.card).animate(
      [
        { offset: 0, transform: `${deck} rotate(-14deg)`, opacity: 0 },
        { offset: 0.2, opacity: 1 },
      ],
      {
        id: SKIPPABLE,
        delay: Math.max(0, turn) * glideMs * 0.04,
        duration: glideMs * 1.4,
        easing: "ease-out",
        fill: "backwards",
      },
    );
  }
}

/** The cards leave the foundations, wheel round the table in a ring, and go home. */
export function celebrate(
  table: HTMLElement,
  layout: Layout,
  spots: Spot[],
  delay: number,
): Animation[] {
  const { table: size, card } = layout;
  const centre = translate((size.width - card.width) / 2, (size.height - card.height) / 2);
  const radius = (Math.min(size.width, size.height) - card.height) * 0.47;
  return spots.map((spot) => {
    const place = (spot.card.id % 4) * 13 + spot.depth;
    const angle = (place / spots.length) * 360 - 180;
    const home = `${translate(spot.x, spot.y)} rotate(0deg) translateY(0)`;
    const ring = (turn: number): string =>
      `${centre} rotate(${angle + turn}deg) translateY(${-radius}px)`;
    return cardElement(table, spot.card).animate(
      [
        { transform: home, easing: "ease-out" },
        { transform: ring(-50), zIndex: FLYING + place, offset: 0.25 },
        { transform: ring(50), zIndex: FLYING + place, offset: 0.8, easing: "ease-in-out" },
        { transform: home },
      ],
      { id: SKIPPABLE, delay: delay + (13 - spot.depth) * 12, duration: 1600 },
    );
  });
}

export function skipFlourishes(table: HTMLElement): void {
  for (const animation of table.getAnimations({ subtree: true })) {
    if (animation.id === SKIPPABLE) animation.finish();
  }
}
