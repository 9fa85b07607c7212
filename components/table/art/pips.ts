import type { Suit } from "@/lib/engine/card";

/** Each fills a square from -10 to 10. */
const SHAPES: Record<Suit, string> = {
  C: "M0-10a4.7 4.7 0 0 1 3.9 7.3 4.7 4.7 0 1 1-2.8 6.6Q1.4 8 3.8 10H-3.8Q-1.4 8-1.1 3.9a4.7 4.7 0 1 1-2.8-6.6A4.7 4.7 0 0 1 0-10z",
  D: "M0-10.4Q3.6-4.6 8.4 0 3.6 4.6 0 10.4-3.6 4.6-8.4 0-3.6-4.6 0-10.4z",
  H: "M0 10C-3 5.5-9.8 1.6-9.8-4.2-9.8-7.4-7.5-9.5-4.9-9.5-2.6-9.5-.8-8 0-5.6.8-8 2.6-9.5 4.9-9.5 7.5-9.5 9.8-7.4 9.8-4.2 9.8 1.6 3 5.5 0 10z",
  S: "M0-10.3C2.8-6 9.2-2.8 9.2 2.3 9.2 5 7.2 6.7 5 6.7 3.3 6.7 1.9 5.8 1 4.4Q1.3 8 3.7 10H-3.7Q-1.3 8-1 4.4C-1.9 5.8-3.3 6.7-5 6.7-7.2 6.7-9.2 5-9.2 2.3-9.2-2.8-2.8-6 0-10.3z",
};

/** For ranks two to ten: the heights of the pips down each side, and down the middle. */
const PIP_ROWS: Record<number, [sides: number[], middle: number[]]> = {
  2: [[], [27, 73]],
  3: [[], [20, 50, 80]],
  4: [[25, 75], []],
  5: [[22, 78], [50]],
  6: [[20, 50, 80], []],
  7: [[20, 50, 80], [35]],
  8: [
    [20, 50, 80],
    [35, 65],
  ],
  9: [[16, 38.7, 61.3, 84], [50]],
  10: [
    [16, 38.7, 61.3, 84],
    [27, 73],
  ],
};

/** A suit's shape, centred on x and y. */
export function pip(suit: Suit, x: number, y: number, size: number): string {
  return `<path d="${SHAPES[suit]}" transform="translate(${x} ${y}) scale(${size / 20})"/>`;
}

/** The pips of an ace to a ten, in a 100 × 100 square. */
export function pips(rank: number, suit: Suit): string {
  const rows = PIP_ROWS[rank];
  if (!rows) return pip(suit, 50, 49, 56);
  const [sides, middle] = rows;
  const size = rank < 6 ? 26 : rank < 9 ? 23 : 20;
  const column = (x: number, heights: number[]): string[] =>
    heights.map((y) => pip(suit, x, y, size));
  return [...column(25, sides), ...column(50, middle), ...column(75, sides)].join("");
}
