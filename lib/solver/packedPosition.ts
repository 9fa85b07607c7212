import { KING, SUITS, suitsInPlay } from "@/lib/engine/card";
import type { Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { Columns, EMPTY } from "./columns";
import {
  colourOf,
  countOf,
  type Face,
  faceOf,
  FIRST_CELL,
  FIRST_FOUNDATION,
  NO_CARD,
  type PackedMove,
  packMove,
  PILES,
  rankOf,
  sourceOf,
  suitOf,
  targetOf,
  unpackMove,
} from "./packing";

export const NOWHERE = -1;

const CLUBS = FIRST_FOUNDATION;
const DIAMONDS = FIRST_FOUNDATION + 1;
const HEARTS = FIRST_FOUNDATION + 2;
const SPADES = FIRST_FOUNDATION + 3;

/** The one position that a search works on, packed and changed in place. */
export class PackedPosition {
  readonly columns = new Columns();
  /** A `ColumnId` for each column and cell, then the rank that each foundation has reached. */
  readonly piles = new Int32Array(PILES);
  /** One past the last cell that the rules give. */
  cellsEnd = FIRST_FOUNDATION;
  twins = false;

  private arcade = false;
  private readonly foundationSuits = new Uint8Array(PILES);
  private startingColumns = 1;
  private readonly start = new Int32Array(PILES);

  setUp({ rules, columns, cells, foundations }: Position): void {
    const { start } = this;
    this.cellsEnd = FIRST_CELL + rules.cells;
    this.twins = rules.suits < 4;
    this.arcade = rules.mode === "arcade";
    this.columns.reset(rules.suits > 1);
    start.fill(EMPTY);
    columns.forEach((cards, pile) => {
      for (const card of cards) start[pile] = this.columns.deal(start[pile]!, faceOf(card));
    });
    cells.forEach((card, index) => {
      if (card) start[FIRST_CELL + index] = this.columns.build(EMPTY, faceOf(card));
    });
    suitsInPlay(rules.suits).forEach((suit, index) => {
      this.foundationSuits[FIRST_FOUNDATION + index] = SUITS.indexOf(suit);
      start[FIRST_FOUNDATION + index] = foundations[index]!.length;
    });
    this.startingColumns = this.columns.count;
  }

  /** Returns to the position that was set up, and sends its safe cards home. */
  rewind(record?: Move[]): void {
    this.columns.keepFirst(this.startingColumns);
    this.piles.set(this.start);
    this.settle(record);
  }

  /** Makes a legal move, and the safe foundation moves that follow. */
  play(move: PackedMove, record?: Move[]): void {
    this.shift(move);
    record?.push(unpackMove(move));
    const from = sourceOf(move);
    const uncovered = from < FIRST_CELL ? this.columns.top[this.piles[from]!]! : NO_CARD;
    if (targetOf(move) >= FIRST_FOUNDATION || this.goesHomeSafely(uncovered)) this.settle(record);
  }

  /** Every move of a packed line from the start, as the engine writes them. */
  spellOut(moves: readonly PackedMove[]): Move[] {
    const line: Move[] = [];
    this.rewind(line);
    for (const move of moves) this.play(move, line);
    return line;
  }

  private shift(move: PackedMove): void {
    const { piles, columns } = this;
    const from = sourceOf(move);
    const to = targetOf(move);
    const source = piles[from]!;
    if (from >= FIRST_FOUNDATION) {
      piles[to] = columns.build(piles[to]!, this.foundationTop(from));
      piles[from] = source - 1;
    } else {
      const count = countOf(move);
      piles[to] =
        to >= FIRST_FOUNDATION ? piles[to]! + 1 : columns.buildRun(piles[to]!, source, count);
      piles[from] = columns.lift(source, count);
    }
  }

  /** Sends safe cards home until none is left. */
  private settle(record?: Move[]): void {
    const { piles, cellsEnd } = this;
    const { top, rest } = this.columns;
    for (let pile = 0, unchanged = 0; unchanged < cellsEnd;) {
      const column = piles[pile]!;
      const face = top[column]!;
      const foundation = this.foundationFor(face);
      if (foundation !== NOWHERE && this.isSafe(face)) {
        piles[pile] = rest[column]!;
        piles[foundation]!++;
        record?.push(unpackMove(packMove(pile, foundation, 1)));
        unchanged = 0;
      } else {
        unchanged++;
        if (++pile === cellsEnd) pile = 0;
      }
    }
  }

  goesHomeSafely(face: Face): boolean {
    return this.foundationFor(face) !== NOWHERE && this.isSafe(face);
  }

  foundationFor(face: Face): number {
    const below = rankOf(face) - 1;
    if (!this.twins) {
      const foundation = FIRST_FOUNDATION + suitOf(face);
      return this.piles[foundation] === below ? foundation : NOWHERE;
    }
    for (let pile = FIRST_FOUNDATION; pile < PILES; pile++) {
      if (this.piles[pile] === below && this.foundationSuits[pile] === suitOf(face)) return pile;
    }
    return NOWHERE;
  }

  foundationTop(foundation: number): Face {
    return this.piles[foundation]! * 4 + this.foundationSuits[foundation]!;
  }

  /** The engine's rule, on packed cards. A safe card is never needed on the table again. */
  isSafe(face: Face): boolean {
    const { piles } = this;
    const rank = rankOf(face);
    const red = Math.min(piles[DIAMONDS]!, piles[HEARTS]!);
    const black = Math.min(piles[CLUBS]!, piles[SPADES]!);
    if (this.twins) return Math.min(red, black) >= rank - 1;
    if (rank <= 2) return true;
    const isRed = colourOf(face) === 1;
    if ((isRed ? black : red) < rank - 1) return false;
    return !this.arcade || (isRed ? red : black) >= rank - 2;
  }

  isWon(): boolean {
    const { piles } = this;
    return piles[CLUBS]! + piles[DIAMONDS]! + piles[HEARTS]! + piles[SPADES]! === 4 * KING;
  }
}
