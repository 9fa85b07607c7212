import { CELLS, COLUMNS, HOME } from "@/lib/engine/pile";
import { findCards, withSuitLetters } from "./pastedCards";

const MOVE = /^[1-8a-dw-z][1-8a-dh](?:v[1-9a-d])?$/;
/** Close enough to a move to be a slip of the finger, which must be reported and not skipped. */
const NEAR_MOVE = /^(?=.*\d)\w\w(?:v\w)?$/;
const SPELLED_OUT =
  /^\W{0,9}move (a|\d+) cards? from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)/;

/** The moves on one line of a solution, in small letters; none if the line is prose. */
export function movesIn(line: string): string[] {
  const text = line.toLowerCase();
  const spelled = SPELLED_OUT.exec(text);
  if (spelled) return [fromSentence(spelled)];

  const words = text
    .replace(/\([^()]*\)|\{[^{}]*\}|(?:^|\s)(?:#|\/\/).*/g, " ")
    .replace(/^\s*(?:moves?|solution|line)\s*:/, " ")
    .replace(/(?<![\w-])([1-8a-dw-z]) ?(?:->?|→|>) ?([1-8a-dh])(?![\w-])/g, "$1$2")
    // Numbering, as in "12. 3a". A full stop after the last move is none.
    .replace(/(?<!\w)\d{1,5}[.):](?=\s{0,9}[a-z\d]{2}\b)/g, " ")
    .split(/[\s,;|"'`[\]]+/)
    .map((word) => word.replace(/^[*:]{1,3}|[.*!]{1,3}$/g, ""))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  const likeMoves = words.filter((word) => MOVE.test(word) || NEAR_MOVE.test(word));
  return likeMoves.length * 2 > words.length ? words : [];
}

/** Freecell Solver's own wording, which counts piles from 0. */
function fromSentence([, count, fromKind, from, toKind, to]: RegExpExecArray): string {
  const pile = (kind?: string, index?: string): string =>
    kind ? ((kind === "stack" ? COLUMNS : CELLS)[Number(index)] ?? "?") : HOME;
  const length =
    fromKind === "stack" && toKind === "stack" ? `v${(Number(count) || 1).toString(16)}` : "";
  return pile(fromKind, from) + pile(toKind, to) + length;
}

/** Whether the line holds cards that cannot be moves, as "4c" and "ah" can. */
export function hasCards(text: string): boolean {
  const { cards, others } = findCards(withSuitLetters(text), 0);
  return cards.length > others.length && cards.some(({ rank, suit }) => rank > 8 || suit === "S");
}
