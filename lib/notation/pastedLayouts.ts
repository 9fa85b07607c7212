import { DECK_SIZE } from "@/lib/engine/card";
import { COLUMNS } from "@/lib/engine/pile";
import { type Checked, type Fault, ok, refused } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/readers";
import type { WrittenBoard } from "./assemble";
import type { PlacedCard } from "./pastedCards";
import type { CardLine, SortedLines } from "./pastedLines";
import { columnsOf, dealAcross, gridOf, hasGaps, picturesOf } from "./pastedRows";

const DEAL_AS_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6];
const DEAL_AS_ROWS = [8, 8, 8, 8, 8, 8, 4];

/** How a text's cards go onto the table. In "upturned" columns the exposed card comes first. */
export type Order = "rows" | "columns" | "upturned";

/** The ways to lay the lines out, the usual one first. The deck tells which of them is meant. */
export function layoutsOf(sorted: SortedLines, filled: CardLine[]): Checked<WrittenBoard[]> {
  const { table, cells, foundations } = sorted;
  const laidOut = (columns: WrittenBoard["columns"]): Checked<WrittenBoard[]> =>
    ok([{ columns, cells, foundations }]);
  const columnLines = filled.length === COLUMNS.length ? filled : table;
  const asColumns = laidOut(columnLines.map(({ cards }) => cards));
  const sizes = filled.map(({ cards }) => cards.length);
  const isLabelled = (label: CardLine["label"]): boolean =>
    table.some((line) => line.label === label);
  const cards = filled.flatMap((line) => line.cards);
  const inPlay = isInPlay(sorted);

  if (isLabelled("column") || (!isLabelled("row") && offBy(sizes, DEAL_AS_COLUMNS) === 0))
    return asColumns;
  if (isList(filled) && !inPlay) return laidOut(dealAcross(cards));

  const grid = gridOf(filled);
  const isRows =
    isLabelled("row") || columnLines.length !== COLUMNS.length || offBy(sizes, DEAL_AS_ROWS) <= 1;
  if (grid && (isRows || hasGaps(grid))) {
    const columns = columnsOf(grid);
    const boards: WrittenBoard[] = columns ? [{ columns, cells, foundations }] : [];
    // A first row that holds the cells and foundations leaves cards out, or hanging under its gaps.
    if (!inPlay && (!columns || cards.length < DECK_SIZE - 1)) boards.push(...picturesOf(grid));
    if (boards.length > 0 && (hasGaps(grid) || sizes[0] === COLUMNS.length)) return ok(boards);
  }
  const wrongDeck = !inPlay && cards.length !== DECK_SIZE;
  const distance = offBy(sizes, DEAL_AS_ROWS);
  if (isRows && (distance === 0 || (distance <= 2 && wrongDeck))) return laidOut(dealAcross(cards));
  const from = filled[0]?.line ?? 1;
  if (isRows)
    return refused(t.phrase("neither-rows-nor-columns", { count: filled.length, from }), t);
  const mayBeRows =
    sizes[2] === COLUMNS.length &&
    sizes.every((size, at) => size <= (sizes[at - 1] ?? COLUMNS.length));
  if (mayBeRows && foundations.length === 0 && filled.length === table.length) {
    return refused(t.phrase("rows-or-columns", { from }), t);
  }
  return asColumns;
}

/** How many cards too many or too few the lines have, against a fresh deal's. */
function offBy(sizes: readonly number[], deal: readonly number[]): number {
  if (sizes.length !== deal.length) return Infinity;
  return sizes.reduce((sum, size, index) => sum + Math.abs(size - deal[index]!), 0);
}

/** A missing card has no line of its own, but in a fresh deal it leaves one short. */
export function shortLine(sorted: SortedLines, filled: readonly CardLine[]): Fault | null {
  const sizes = filled.map(({ cards }) => cards.length);
  const deal = [DEAL_AS_COLUMNS, DEAL_AS_ROWS, [DECK_SIZE]].find(
    (shape) => offBy(sizes, shape) <= 2,
  );
  const index = sizes.findIndex((size, at) => deal && size < deal[at]!);
  if (index < 0 || isInPlay(sorted)) return null;
  return t.phrase("line-short", {
    line: filled[index]!.line,
    count: sizes[index]!,
    dealt: deal![index]!,
  });
}

export function isInPlay({ cells, foundations }: SortedLines): boolean {
  return cells.length > 0 || foundations.some(({ rank }) => rank > 0);
}

/** Whether the cards come one after another, with nothing to show where a row or column ends. */
export function isList(filled: readonly CardLine[]): boolean {
  return (
    filled.length === 1 ||
    (filled.length > COLUMNS.length && filled.every(({ cards }) => cards.length === 1))
  );
}

/** A fresh deal's cards as columns, taking them in this order whatever lines they are on. */
export function dealIn(order: Order, cards: readonly PlacedCard[]): PlacedCard[][] {
  if (order === "rows") return dealAcross(cards);
  const rest = [...cards];
  const columns = DEAL_AS_COLUMNS.map((size) => rest.splice(0, size));
  return order === "columns" ? columns : columns.map((column) => column.reverse());
}

/** Eight plain lines that start full and never grow are a table's rows as much as its columns. */
export function columnsIfRows({ table }: SortedLines): PlacedCard[][] | null {
  const mayBeRows =
    table.length === COLUMNS.length &&
    table[0]!.cards.length === COLUMNS.length &&
    table.every(({ label, cards }) => label === null && cards.length > 0);
  const grid = mayBeRows && gridOf(table);
  return grid && !hasGaps(grid) ? columnsOf(grid) : null;
}
