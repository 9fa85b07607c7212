import { isDealNumber, numberedDeal } from "@/lib/engine/deal";
import type { Position } from "@/lib/engine/position";
import { type Checked, ok, refused } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/readers";
import { findBoard, type Reading, settleOrder } from "./boardReading";
import { BAD_DEAL_NUMBER, parseDealNumber } from "./dealNumber";
import { plainLines, type TextLine } from "./plainText";
import { headingIn } from "./solutionHeading";
import { movesIn } from "./solutionMoves";

export const MAX_BOARD_CHARACTERS = 20_000;
const OVER_LIMIT = refused(t.phrase("position-too-long", { limit: MAX_BOARD_CHARACTERS }), t);
export const BOARD_TOO_LONG = OVER_LIMIT.error;

export type PastedPosition = Reading;

/** Reads a deal number, or a position in any of the forms that programs and people write. */
export function readPastedPosition(text: string, rules: Rules): Checked<PastedPosition> {
  if (text.length > MAX_BOARD_CHARACTERS) return OVER_LIMIT;
  const lines = plainLines(text);
  if (!lines.ok) return lines;
  const written = lines.value.filter((line) => /[^\s",;]/.test(line.text));
  if (written.length === 0) return refused(t.phrase("nothing-to-read"), t);

  const board = findBoard(lines.value, rules);
  if (board.ok) return ok(settleOrder(board.value));
  return (board.fault.code === "no-cards" && namedDeal(written, rules)) || board;
}

export function readBoardLines(lines: readonly TextLine[], rules: Rules): Checked<Position> {
  const board = findBoard(lines, rules);
  return board.ok ? ok(settleOrder(board.value).position) : board;
}

/** The deal that a text without cards names: by its number, or in a title or a link. */
function namedDeal(lines: readonly TextLine[], rules: Rules): Checked<Reading> | null {
  const deal = (number: number): Reading => ({ position: numberedDeal(number, rules), number });
  const text = lines.map((line) => line.text.replace(/^[\s",;]+/, "")).join("\n");
  const typed = parseDealNumber(text);
  // Two lines of digits are two numbers, not one in groups of three.
  if (typed.ok && !/\d\s*\n\d/.test(text)) return ok(deal(typed.value));

  // Under a title, more lines may be a position in a notation that is not read.
  const heading = lines.length === 1 ? headingIn(lines[0]!, true) : null;
  if (!heading || /^\W?\d/.test(heading.rest)) {
    return /^(?:free ?cell|deal|game|no|[\d\s#.,'’_-])*\d\W*$/i.test(text) ? BAD_DEAL_NUMBER : null;
  }
  if (movesIn(heading.rest).length > 0) return null;
  if (!isDealNumber(heading.number)) return BAD_DEAL_NUMBER;
  const notes = [t.phrase("number-alone-read", { number: String(heading.number) })];
  return ok({ ...deal(heading.number), notes });
}
