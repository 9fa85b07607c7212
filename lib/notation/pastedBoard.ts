import { DECK_SIZE } from "@/lib/engine/card";
import { numberedDeal } from "@/lib/engine/deal";
import { COLUMNS } from "@/lib/engine/pile";
import type { Position } from "@/lib/engine/position";
import { type Checked, type Fault, ok, refused } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/readers";
import { assemblePosition, bothFaults, type WrittenBoard } from "./assemble";
import { parseDealNumber } from "./dealNumber";
import { type CardLine, type SortedLines, sortLines } from "./pastedLines";
import { columnsOf, dealAcross, gridOf, hasGaps, picturesOf } from "./pastedRows";
import { plainLines, type TextLine } from "./plainText";

export const MAX_BOARD_CHARACTERS = 20_000;
const OVER_LIMIT = refused(t.phrase("position-too-long", { limit: MAX_BOARD_CHARACTERS }), t);
export const BOARD_TOO_LONG = OVER_LIMIT.error;

const DEAL_AS_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6];
const DEAL_AS_ROWS = [8, 8, 8, 8, 8, 8, 4];

export interface PastedPosition {
  readonly position: Position;
  /** Set when the text was a deal number. */
  readonly number?: number;
}

/** Reads a deal number, or a position in any of the forms that programs and people write. */
export function readPastedPosition(text: string, rules: Rules): Checked<PastedPosition> {
  if (text.length > MAX_BOARD_CHARACTERS) return OVER_LIMIT;
  const lines = plainLines(text);
  if (!lines.ok) return lines;
  const written = lines.value
    .map((line) => line.text)
    .join(" ")
    .trim();
  if (written === "") return refused(t.phrase("nothing-to-read"), t);
  if (/^(?:deal|game|no)?[\d\s#.,'’_-]+$/i.test(written)) {
    const number = parseDealNumber(written);
    return number.ok
      ? ok({ position: numberedDeal(number.value, rules), number: number.value })
      : number;
  }
  const position = readBoardLines(lines.value, rules);
  return position.ok ? ok({ position: position.value }) : position;
}

export function readBoardLines(lines: readonly TextLine[], rules: Rules): Checked<Position> {
  const sorted = sortLines(lines);
  if (!sorted.ok) return sorted;
  const filled = sorted.value.table.filter(({ cards }) => cards.length > 0);
  if (filled.length === 0 && sorted.value.foundations.length === 0) {
    return refused(t.phrase("no-cards"), t);
  }

  const layouts = layoutsOf(sorted.value, filled);
  const readings = layouts.ok
    ? layouts.value.map((board) => assemblePosition(board, rules))
    : [layouts];
  const reading = readings.find((each) => each.ok) ?? readings[0]!;
  if (reading.ok) return reading;
  const [line] = sorted.value.doubtful;
  const clue = shortLine(sorted.value, filled) ?? (line && t.phrase("line-left-out", { line }));
  return clue ? refused(bothFaults(reading.fault, clue), t) : reading;
}

/** The ways to lay the lines out, the usual one first. The deck tells which of them is meant. */
function layoutsOf(sorted: SortedLines, filled: CardLine[]): Checked<WrittenBoard[]> {
  const { table, cells, foundations } = sorted;
  const laidOut = (columns: WrittenBoard["columns"]): Checked<WrittenBoard[]> =>
    ok([{ columns, cells, foundations }]);
  const columnLines = filled.length === COLUMNS.length ? filled : table;
  const asColumns = laidOut(columnLines.map(({ cards }) => cards));
  const sizes = filled.map(({ cards }) => cards.length);
  const isLabelled = (label: CardLine["label"]): boolean =>
    table.some((line) => line.label === label);
  const cards = filled.flatMap((line) => line.cards);
  const inPlay = cells.length > 0 || foundations.some(({ rank }) => rank > 0);

  if (isLabelled("column") || (!isLabelled("row") && offBy(sizes, DEAL_AS_COLUMNS) === 0))
    return asColumns;
  const isList =
    sizes.length === 1 || (sizes.length > COLUMNS.length && sizes.every((size) => size === 1));
  if (isList && !inPlay) return laidOut(dealAcross(cards));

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
function shortLine({ cells, foundations }: SortedLines, filled: readonly CardLine[]): Fault | null {
  const sizes = filled.map(({ cards }) => cards.length);
  const deal = [DEAL_AS_COLUMNS, DEAL_AS_ROWS, [DECK_SIZE]].find(
    (shape) => offBy(sizes, shape) <= 2,
  );
  const index = sizes.findIndex((size, at) => deal && size < deal[at]!);
  if (index < 0 || cells.length > 0 || foundations.some(({ rank }) => rank > 0)) return null;
  return t.phrase("line-short", {
    line: filled[index]!.line,
    count: sizes[index]!,
    dealt: deal![index]!,
  });
}
