import { t } from "@/lib/messages/en/rules";
import { type Phrase, say } from "@/lib/messages/translator";

/** Piles go by their names in standard notation. */
export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7", "8"] as const;
export const CELLS = ["a", "b", "c", "d"] as const;
export const FOUNDATIONS = ["w", "x", "y", "z"] as const;

export type Column = (typeof COLUMNS)[number];
export type Cell = (typeof CELLS)[number];
export type Foundation = (typeof FOUNDATIONS)[number];
export type Pile = Column | Cell | Foundation;

/** As a destination: the first foundation that takes the card. */
export const HOME = "h";
export type Destination = Column | Cell | typeof HOME;

// Comparing character codes is several times faster than ordering strings, and replays lean on it.
const FIRST_COLUMN = COLUMNS[0].charCodeAt(0);
const FIRST_CELL = CELLS[0].charCodeAt(0);
const FIRST_FOUNDATION = FOUNDATIONS[0].charCodeAt(0);

export function isColumn(pile: Pile | Destination): pile is Column {
  return pile.charCodeAt(0) < FIRST_CELL;
}

export function isCell(pile: Pile | Destination): pile is Cell {
  return !isColumn(pile) && pile.charCodeAt(0) < FIRST_CELL + CELLS.length;
}

export function isFoundation(pile: Pile | Destination): pile is Foundation {
  return pile.charCodeAt(0) >= FIRST_FOUNDATION;
}

/** Its place among piles of its kind, from the left. */
export function pileIndex(pile: Pile): number {
  const first = isColumn(pile) ? FIRST_COLUMN : isCell(pile) ? FIRST_CELL : FIRST_FOUNDATION;
  return pile.charCodeAt(0) - first;
}

export function pilePhrase(pile: Pile): Phrase {
  const type = isColumn(pile) ? "column" : isCell(pile) ? "cell" : "foundation";
  return t.phrase("pile", { type, pile });
}

/** "column 3", "cell a", "foundation w". */
export function pileName(pile: Pile): string {
  return say(pilePhrase(pile), t);
}
