import { isDealNumber, numberedDeal } from "@/lib/engine/deal";
import type { Position } from "@/lib/engine/position";
import { type Checked, ok, refused } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/readers";
import type { Phrase } from "@/lib/messages/translator";
import { atLine } from "./assemble";
import { type Doubt, findBoard, type FoundBoard, type Reading, settleOrder } from "./boardReading";
import { formatBoard } from "./boardText";
import { BAD_DEAL_NUMBER } from "./dealNumber";
import { MAX_BOARD_CHARACTERS } from "./pastedBoard";
import { plainLines, type TextLine } from "./plainText";
import { type Heading, headingIn } from "./solutionHeading";
import { readMoves, solutionCellKind } from "./solutionLines";
import { hasCards, movesIn } from "./solutionMoves";
import { playSolution } from "./solutionPlay";
import { textColumnNotes, withoutTextColumns } from "./textColumns";

export interface WrittenSolution {
  /** Null when the text gives a board instead. */
  readonly number: number | null;
  readonly start: Position;
  readonly moves: TextLine[];
  readonly notes?: readonly Phrase[];
  readonly doubt?: Doubt;
}

interface Section {
  readonly heading: Heading | null;
  readonly lines: TextLine[];
}

const MAX_LINE_CHARACTERS = 200_000;
/** Enough for a list with one card a line. */
const MAX_BOARD_LINES = 80;
/** A board may begin with lines that could pass for moves, or hold no card. */
const MAX_LINES_BEFORE = 20;
const RULES_LINE = /^\W{0,9}Rules: (classic|arcade)\W+([0-4]) cells?\W+([124]) suits?/i;

/** Finds every solution in a text: a deal number or a board, then moves in standard notation. */
export function readSolutions(
  text: string,
  rules: Rules,
  deal?: Position,
): Checked<WrittenSolution[]> {
  const lines = plainLines(text);
  if (!lines.ok) return lines;
  const long = lines.value.find((line) => line.text.length > MAX_LINE_CHARACTERS);
  if (long) {
    return refused(t.phrase("line-too-long", { line: long.line, limit: MAX_LINE_CHARACTERS }), t);
  }

  const solutions: WrittenSolution[] = [];
  const table = withoutTextColumns(
    lines.value,
    solutionCellKind,
    (line) => !headingIn(line, false)?.certain,
  );
  for (const section of sectionsOf(table, deal !== undefined)) {
    const solution = readSection(section, rules, deal);
    if (!solution.ok) return solution;
    if (solution.value) solutions.push(solution.value);
  }
  return solutions.length > 0 ? ok(solutions) : refused(t.phrase("no-solution"), t);
}

function sectionsOf(lines: readonly TextLine[], isDealGiven: boolean): Section[] {
  const sections: Section[] = [{ heading: null, lines: [] }];
  let hasMoves = false;
  let hasDeal = isDealGiven;
  for (const [index, line] of lines.entries()) {
    const current = sections.at(-1)!;
    const isFirst = current.heading === null && !hasMoves;
    // Once there is a deal, "24" at the top of a column of moves is one of them.
    const topsColumn = isFirst && hasDeal && movesIn(lines[index + 1]?.text ?? "").length === 1;
    const heading = headingIn(line, isFirst && !topsColumn);
    hasDeal ||= hasCards(line.text);
    // "#617" may be followed by a remark with another number, or by its own again.
    const isRemark =
      heading &&
      current.heading?.certain &&
      !hasMoves &&
      (!heading.certain || heading.number === current.heading.number);
    if (heading && !isRemark) {
      const first = { text: heading.rest, line: line.line };
      hasMoves = movesIn(first.text).length > 2;
      sections.push({ heading, lines: hasMoves ? [first] : [] });
    } else {
      current.lines.push(line);
      hasMoves ||= movesIn(line.text).length > 0;
    }
  }
  return sections;
}

function readSection(
  { heading, lines }: Section,
  usual: Rules,
  deal?: Position,
): Checked<WrittenSolution | null> {
  const rules = lines.map(({ text }) => rulesIn(text)).find(Boolean) ?? usual;
  const board = boardIn(lines, rules);
  if (!board.ok) return board;
  const { moves, notes: moveNotes } = readMoves(lines.slice(board.value?.length ?? 0));
  if (moves.length === 0 && !heading?.certain) return ok(null);

  if (heading && !isDealNumber(heading.number))
    return refused(atLine(heading.line, BAD_DEAL_NUMBER.fault));
  const dealt = heading && numberedDeal(heading.number, rules);
  const reading = board.value && settledBy(moves, board.value.found, dealt);
  const start = reading?.position ?? dealt ?? deal;
  if (start) {
    // A board in play may stand under the number of the deal that it came from.
    const isAsDealt = heading && isSame(start, dealt);
    const number = isAsDealt ? heading.number : (reading?.number ?? null);
    const notes = [...(reading?.notes ?? []), ...textColumnNotes(lines), ...moveNotes];
    if (!reading && moves.length === 0 && lines.some(({ text }) => !rulesIn(text))) {
      notes.push(t.phrase("number-alone-read", { number: String(number) }));
    }
    return ok({ number, start, moves, notes, doubt: reading?.doubt });
  }
  // A title may hold a number or two that look like moves.
  if (moves.length <= 2) return ok(null);
  return refused(atLine(moves[0]!.line, t.phrase("moves-without-deal")), t);
}

/** Of a board's two meanings, the one that its moves win is the one that was meant. */
function settledBy(moves: readonly TextLine[], found: FoundBoard, dealt: Position | null): Reading {
  const { position } = found;
  // This spares each board of a long catalogue the search for its number.
  if (isSame(position, dealt) || playSolution(position, moves).ok) return found;
  const reading = settleOrder(found);
  const { doubt, notes = [] } = reading;
  const won = doubt?.layouts.find((layout) => playSolution(layout.position, moves).ok);
  if (!won) return reading;
  return { ...won, notes: [...notes, t.phrase("order-won", { order: won.order })] };
}

function isSame(position: Position, other: Position | null): boolean {
  return position === other || (other !== null && formatBoard(position) === formatBoard(other));
}

function rulesIn(text: string): Rules | undefined {
  const match = RULES_LINE.exec(text);
  if (!match) return undefined;
  return {
    mode: match[1]!.toLowerCase(),
    cells: Number(match[2]),
    suits: Number(match[3]),
  } as Rules;
}

/** The board at the head of a section, and how many lines it takes. */
function boardIn(
  lines: readonly TextLine[],
  rules: Rules,
): Checked<{ found: FoundBoard; length: number } | null> {
  const first = lines.findIndex(({ text }) => hasCards(text) || /^\W*Foundations/i.test(text));
  if (first < 0) return ok(null);
  // A last column may look like moves, so the board ends where it first holds a whole deck.
  const plainMove = lines.findIndex(
    ({ text }, at) => at > first && movesIn(text).some((move) => /\d$|[ab]$|^[bc]h/.test(move)),
  );
  const limit = Math.min(plainMove < 0 ? lines.length : plainMove, first + MAX_BOARD_LINES);
  let fault = atLine(lines[first]!.line, t.phrase("board-too-long"));
  for (let length = first + 1; length <= limit; length++) {
    const board = lines.slice(Math.max(first - MAX_LINES_BEFORE, 0), length);
    if (board.reduce((sum, { text }) => sum + text.length, 0) > MAX_BOARD_CHARACTERS) break;
    const found = findBoard(board, rules);
    if (found.ok) return ok({ found: found.value, length });
    fault = found.fault;
  }
  return refused(fault, t);
}
