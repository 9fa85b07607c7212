import { t } from "@/lib/messages/en/readers";
import type { Phrase } from "@/lib/messages/translator";
import { boardCellKind } from "./pastedLines";
import type { TextLine } from "./plainText";
import { hasCards, isDate, mentionsMove, movesIn, reformattedIn } from "./solutionMoves";
import type { CellKind } from "./textColumns";

/** The moves under a heading or a board, and what was assumed in reading them. */
export function readMoves(lines: readonly TextLine[]): { moves: TextLine[]; notes: Phrase[] } {
  const written = withoutBoards(lines);
  const moves = movesAmong(written);
  return { moves, notes: notesOn(written, moves) };
}

/** Freecell Solver can print the board after each move: cards in capitals, moves in small letters. */
function withoutBoards(lines: readonly TextLine[]): readonly TextLine[] {
  if (!lines.some(({ text }) => hasCards(text))) return lines;
  return lines.filter(({ text }) => !hasCards(text) && !/[2-8A][CDH]\b|\b[CDHS]-/.test(text));
}

function movesAmong(lines: readonly TextLine[]): TextLine[] {
  const rows = lines.map((row) => ({ ...row, moves: movesIn(row.text) }));
  // In a column of single moves, a date was a move too.
  const isColumn = rows.every(({ moves }) => moves.length < 2);
  const first = rows.findIndex(({ moves }) => moves.length > 0);
  return rows.flatMap(({ text, line, moves }, at) => {
    const cell = text.replace(/[\s",;]/g, "");
    const words = isColumn && first >= 0 && at > first && isDate(cell) ? [cell] : moves;
    return words.map((word) => ({ text: word, line }));
  });
}

/** What was mended or passed over in the lines that hold the moves. */
function notesOn(lines: readonly TextLine[], moves: readonly TextLine[]): Phrase[] {
  const withMoves = new Set(moves.map(({ line }) => line));
  const within = lines.filter(
    ({ line }) => moves.length > 0 && line >= moves[0]!.line && line <= moves.at(-1)!.line,
  );
  const reformatted = within
    .map(({ text, line }) => withMoves.has(line) && reformattedIn(text))
    .find(Boolean);
  const prose = within.find(({ text, line }) => !withMoves.has(line) && mentionsMove(text));
  return [
    ...(reformatted ? [t.phrase("moves-restored", reformatted)] : []),
    ...(prose ? [t.phrase("prose-left-out", { line: prose.line })] : []),
  ];
}

/** What a cell of a spreadsheet is to a solution, which may have its board above it. */
export function solutionCellKind(text: string): CellKind {
  if (movesIn(text).length > 0 || isDate(text)) return "content";
  return isNaN(Number(text)) && boardCellKind(text) !== "text" ? "label" : "text";
}
