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

export function isColumn(pile: Pile | Destination): pile is Column {
  return pile <= "8";
}

export function isCell(pile: Pile | Destination): pile is Cell {
  return pile >= "a" && pile <= "d";
}

export function isFoundation(pile: Pile | Destination): pile is Foundation {
  return pile >= "w";
}

/** Its place among piles of its kind, from the left. */
export function pileIndex(pile: Pile): number {
  const first = isColumn(pile) ? "1" : isCell(pile) ? "a" : "w";
  return pile.charCodeAt(0) - first.charCodeAt(0);
}

/** "column 3", "cell a", "foundation w". */
export function pileName(pile: Pile): string {
  return `${isColumn(pile) ? "column" : isCell(pile) ? "cell" : "foundation"} ${pile}`;
}
