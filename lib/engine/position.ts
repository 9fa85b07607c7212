import { type Card, cardCode, DECK_SIZE } from "./card";
import {
  CELLS,
  COLUMNS,
  FOUNDATIONS,
  isCell,
  isColumn,
  isFoundation,
  type Pile,
  pileIndex,
} from "./pile";
import type { Rules } from "./rules";

/** Buried card first. */
export type Cards = readonly Card[];

/** Immutable plain data: a move makes a new one, and it can be posted to a worker. */
export interface Position {
  readonly rules: Rules;
  readonly columns: readonly Cards[];
  /** As many as the rules give. */
  readonly cells: readonly (Card | null)[];
  /** Left to right, in the suits that `suitsInPlay` names. */
  readonly foundations: readonly Cards[];
}

export function pilesOf(position: Position): Pile[] {
  return [...COLUMNS, ...CELLS.slice(0, position.rules.cells), ...FOUNDATIONS];
}

export function cardsIn(position: Position, pile: Pile): Cards {
  const index = pileIndex(pile);
  if (isColumn(pile)) return position.columns[index]!;
  if (!isCell(pile)) return position.foundations[index]!;
  const card = position.cells[index];
  return card ? [card] : [];
}

export function topCard(position: Position, pile: Pile): Card | undefined {
  return cardsIn(position, pile).at(-1);
}

export function withPile(position: Position, pile: Pile, cards: Cards): Position {
  const index = pileIndex(pile);
  const { rules, columns, cells, foundations } = position;
  return {
    rules,
    columns: isColumn(pile) ? replaced(columns, index, cards) : columns,
    cells: isCell(pile) ? replaced(cells, index, cards[0] ?? null) : cells,
    foundations: isFoundation(pile) ? replaced(foundations, index, cards) : foundations,
  };
}

/** `Array.prototype.with`, which is several times slower. Every replayed move comes through here. */
function replaced<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

export function emptyCells(position: Position): number {
  return position.cells.filter((card) => !card).length;
}

export function emptyColumns(position: Position): number {
  return position.columns.filter((column) => column.length === 0).length;
}

export function cardsHome(position: Position): number {
  return position.foundations.reduce((sum, cards) => sum + cards.length, 0);
}

export function isWon(position: Position): boolean {
  return cardsHome(position) === DECK_SIZE;
}

/** The same for positions that differ only in the order of their piles, or in swapped twins. */
export function positionKey(position: Position): string {
  const unordered = (piles: readonly Cards[]): string =>
    piles
      .map((cards) => cards.map(cardCode).join(""))
      .sort()
      .join();
  const cells = position.cells.map((card) => (card ? [card] : []));
  const tops = position.foundations.map((cards) => cards.slice(-1));
  return [position.columns, cells, tops].map(unordered).join("/");
}
