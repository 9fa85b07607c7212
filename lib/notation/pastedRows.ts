import { COLUMNS } from "@/lib/engine/pile";
import type { WrittenBoard } from "./assemble";
import type { PlacedCard } from "./pastedCards";
import type { CardLine } from "./pastedLines";

const WIDTH = COLUMNS.length;

/** Rows of eight places, each with a card or a gap. */
export type Grid = (PlacedCard | undefined)[][];

/** Where each card stands, going by separators or by spacing. Null if the lines do not line up. */
export function gridOf(lines: readonly CardLine[]): Grid | null {
  const separator = ["\t", "|", ";", ","].find((mark) =>
    lines.every(({ text, cards }) => cards.length < 2 || text.includes(mark)),
  );
  if (separator) {
    return gridBy(lines, 1, (card, text) => text.slice(0, card.start).split(separator).length - 1);
  }
  // "10H" is wider than the rest, and may stick out on either side.
  return gridBy(lines, 3, ({ start }) => start) ?? gridBy(lines, 3, ({ end }) => end - 2);
}

function gridBy(
  lines: readonly CardLine[],
  leastPitch: number,
  offsetOf: (card: PlacedCard, text: string) => number,
): Grid | null {
  const offsets = lines.map(({ cards, text }) => cards.map((card) => offsetOf(card, text)));
  const stops = [...new Set(offsets.flat())].sort((a, b) => a - b);
  const [first] = stops;
  if (first === undefined) return null;
  const pitch = Math.min(...stops.slice(1).map((stop, index) => stop - stops[index]!));
  const span = (stops.at(-1)! - first) / pitch;
  if (pitch < leastPitch || span >= WIDTH || stops.some((stop) => (stop - first) % pitch !== 0)) {
    return null;
  }
  // A margin stands for empty columns only as far as there is room for them.
  const margin = Math.min(Math.floor(Math.max(first, 0) / pitch), WIDTH - 1 - span);
  const grid = lines.map(({ cards }, row) =>
    COLUMNS.map((_, place) => cards[offsets[row]!.indexOf(first + (place - margin) * pitch)]),
  );
  const allPlaced = grid.every(
    (row, index) => row.filter(Boolean).length === lines[index]!.cards.length,
  );
  return allPlaced ? grid : null;
}

/** Whether any card stands to the right of a gap, which a list of one column's cards never has. */
export function hasGaps(grid: Grid): boolean {
  return grid.some((row) => row.some((card, place) => card && place > 0 && !row[place - 1]));
}

/** Null if a card would hang under a gap. */
export function columnsOf(grid: Grid): PlacedCard[][] | null {
  const hangs = grid.some(
    (row, at) => at > 0 && row.some((card, place) => card && !grid[at - 1]![place]),
  );
  return hangs ? null : COLUMNS.map((_, place) => grid.flatMap((row) => row[place] ?? []));
}

/** The grid as a picture of the table: its first row has cells and foundations, either way round. */
export function picturesOf([top = [], ...below]: Grid): WrittenBoard[] {
  const columns = columnsOf(below);
  if (!columns) return [];
  const picture = (held: Grid[number], home: Grid[number]): WrittenBoard => ({
    columns,
    cells: held.map((card) => card ?? null),
    foundations: home.filter((card) => card !== undefined),
  });
  const [left, right] = [top.slice(0, 4), top.slice(4)];
  return [picture(left, right), picture(right, left)];
}

/** As a dealer would: across the columns, row after row. */
export function dealAcross(cards: readonly PlacedCard[]): PlacedCard[][] {
  return COLUMNS.map((_, place) => cards.filter((_, index) => index % WIDTH === place));
}
