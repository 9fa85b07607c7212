import type { TextLine } from "./plainText";
import { hasCards, movesIn } from "./solutionMoves";

export interface Heading {
  readonly number: number;
  readonly line: number;
  /** False for a number that may belong to a title, and counts only if moves follow it. */
  readonly certain: boolean;
  readonly rest: string;
}

const NUMBER = String.raw`(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:[.,]00?)?(?!\w|[-/.:]\d)`;
const NAMED = String.raw`\b(?:deal|game|freecell|ms|seed)\b[\s:=",;]{0,4}(?:number|no\.?)?[\s:=]{0,3}#? ?`;
const CERTAIN_HEADING = new RegExp(String.raw`^\W{0,9}?(?:#|${NAMED})${NUMBER}`, "i");
const LIKELY_HEADING = new RegExp(String.raw`(?:# ?|/deal/|${NAMED})${NUMBER}`, "i");
const BARE_HEADING = new RegExp(String.raw`^[\s",;]{0,9}${NUMBER}`);

/** The deal number that a line announces. Its other numbers may look like moves, and are not. */
export function headingIn({ text, line }: TextLine, isFirst: boolean): Heading | null {
  const certain = CERTAIN_HEADING.exec(text);
  const bare = BARE_HEADING.exec(text);
  const standsAlone = bare && /^[\s",;:]*$/.test(text.slice(bare[0].length));
  // "24" alone is a move, unless nothing has named a deal yet.
  const isMove = movesIn(text).length > 0 && !(isFirst && standsAlone);
  const opensLine = bare && bare[1]!.length > 2 && !hasCards(text);
  const match =
    certain ?? (isMove ? null : standsAlone || opensLine ? bare : LIKELY_HEADING.exec(text));
  if (!match) return null;
  const rest = text.slice(match.index + match[0].length);
  return { number: Number(match[1]!.replaceAll(",", "")), line, certain: certain !== null, rest };
}
