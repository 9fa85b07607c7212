import type { Layout, Spot } from "@/lib/table/layout";
import { cardElement, translate } from "./Card";

const ABOVE_ALL = 1_000_000;

/** The cards leave the foundations, wheel round the table in a ring, and go home. */
export function celebrate(deck: HTMLElement, layout: Layout, spots: Spot[]): Animation[] {
  const { table: size, card } = layout;
  const landed = Math.max(0, ...deck.getAnimations({ subtree: true }).map(timeLeft));
  const centre = translate((size.width - card.width) / 2, (size.height - card.height) / 2);
  const radius = (Math.min(size.width, size.height) - card.height) * 0.47;
  return spots.map((spot) => {
    const place = (spot.card.id % 4) * 13 + spot.depth;
    const angle = (place / spots.length) * 360 - 180;
    const home = `${translate(spot.x, spot.y)} rotate(0deg) translateY(0)`;
    const ring = (turn: number): string =>
      `${centre} rotate(${angle + turn}deg) translateY(${-radius}px)`;
    return cardElement(deck, spot.card.id).animate(
      [
        { transform: home, easing: "ease-out" },
        { transform: ring(-50), zIndex: ABOVE_ALL + place, offset: 0.25 },
        { transform: ring(50), zIndex: ABOVE_ALL + place, offset: 0.8, easing: "ease-in-out" },
        { transform: home },
      ],
      { delay: landed + (13 - spot.depth) * 12, duration: 1600 },
    );
  });
}

function timeLeft({ effect, currentTime }: Animation): number {
  return Number(effect!.getComputedTiming().endTime) - Number(currentTime);
}
