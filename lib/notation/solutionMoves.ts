import { CELLS, COLUMNS, HOME } from "@/lib/engine/pile";
import { findCards, withSuitLetters } from "./pastedCards";

const MOVE = /^[1-8a-dw-z][1-8a-dh](?:v[1-9a-d])?$/;
/** Close enough to a move to be a slip of the finger, which must be reported and not skipped. */
const NEAR_MOVE = /^(?=.*\d)\w\w(?:v\w)?$/;
const SPELLED_OUT =
  /^\W{0,9}move (a|\d+) cards? from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)/;
/** What a spreadsheet makes of "32" and "3a": "32.00", "32,0", "3.20E+01", "3:00 AM". */
const REFORMATTED =
  /(?<![\w.:])(?:[$£€]?([1-8]{2})(?:\.0+|,00?)|([1-8])[.,]([1-8])0*e\+0?1|0?([1-8]):00(?::00)? ?(a)m)(?![\w:]|\.\d)/gi;
/** What it makes of "3-2". Which number was the month depends on the country. */
const DATE = /^(?:\d{1,4}([-/.])\d\d?\1\d{1,4}|\d\d?-[a-z]{3}(?:-\d+)?|[a-z]{3}-\d\d?)$/i;

/** The moves on one line of a solution, in small letters; none if the line is prose. */
export function movesIn(line: string): string[] {
  const text = line.toLowerCase();
  const spelled = SPELLED_OUT.exec(text);
  if (spelled) return [fromSentence(spelled)];

  const words = wordsIn(text);
  const likeMoves = words.filter((word) => MOVE.test(word) || NEAR_MOVE.test(word));
  // Among moves, a date was one too, and must be reported.
  const dates = likeMoves.length > 1 ? words.filter(isDate) : [];
  return (likeMoves.length + dates.length) * 2 > words.length ? words : [];
}

/** Whether a line has a move outside its remarks, even among prose. */
export function mentionsMove(line: string): boolean {
  return wordsIn(line.toLowerCase()).some((word) => MOVE.test(word));
}

function wordsIn(text: string): string[] {
  return (
    restored(text)
      .replace(/\([^()]*\)|\{[^{}]*\}|(?:^|\s)(?:#|\/\/).*/g, " ")
      .replace(/^\s*(?:moves?|solution|line)\s*:/, " ")
      .replace(/(?<![\w-])([1-8a-dw-z]) ?(?:->?|→|>) ?([1-8a-dh])(?![\w-])/g, "$1$2")
      // Numbering, as in "12. 3a". A full stop after the last move is none.
      .replace(/(?<!\w)\d{1,5}[.):](?=\s{0,9}[a-z\d]{2}\b(?!\.\d{4}))/g, " ")
      .split(/[\s,;|"'`[\]]+/)
      .map((word) => word.replace(/^[*:]{1,3}|[.*!]{1,3}$/g, ""))
      .filter((word) => /[\p{L}\p{N}]/u.test(word))
  );
}

function restored(text: string): string {
  return text.replace(REFORMATTED, "$1$2$3$4$5");
}

/** The first move on a line that a spreadsheet has reformatted. */
export function reformattedIn(line: string): { text: string; move: string } | null {
  const [text] = line.match(REFORMATTED) ?? [];
  return text ? { text, move: restored(text).toLowerCase() } : null;
}

export function isDate(word: string): boolean {
  return DATE.test(word);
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
