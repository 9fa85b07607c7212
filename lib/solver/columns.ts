import { KING } from "@/lib/engine/card";
import { colourOf, type Face, FACES, kindBit, kindOf, rankOf, suitOf } from "./packing";

/** The number of one stack of cards in a `Columns` table. */
export type ColumnId = number;

export const EMPTY: ColumnId = 0;

/**
 * Every column is a run on part of a starting column, or on nothing. A card of rank r heads fewer
 * than 2^(r-1) runs, since no ace is ever laid on a two, which makes under 65,500 columns in all.
 */
export const MAX_COLUMNS = 2 ** 16;

/**
 * Numbers each distinct column that a search meets. A position is then a few small numbers, a move
 * is a table look-up, and whatever is worth knowing about a column is worked out once.
 */
export class Columns {
  count = 1;
  readonly top = new Uint8Array(MAX_COLUMNS);
  /** The column that is left when the top card is lifted. */
  readonly rest = new Uint16Array(MAX_COLUMNS);
  readonly height = new Uint8Array(MAX_COLUMNS);
  readonly runLength = new Uint8Array(MAX_COLUMNS);
  /** The `kindBit`s of the cards in the top run. */
  readonly offers = new Int32Array(MAX_COLUMNS);
  /** The `kindBit` of the first card of the top run. */
  readonly head = new Int32Array(MAX_COLUMNS);
  readonly runs = new Uint8Array(MAX_COLUMNS);
  /** The `wants` of the card under the top one, unless the two are a run. */
  readonly nextWants = new Int32Array(MAX_COLUMNS);
  /** The `kindBit` of the cards that build on the top one. */
  readonly wants = new Int32Array(MAX_COLUMNS);

  /** For each suit in turn, four bits: by how many ranks its lowest card here is under 14. */
  private readonly lowness = new Uint16Array(MAX_COLUMNS);
  readonly lowestRank = new Uint8Array(MAX_COLUMNS).fill(KING, EMPTY, EMPTY + 1);
  /** The `wants` of every card in the column, buried or not. */
  readonly anyWants = new Int32Array(MAX_COLUMNS);

  /** Two suits can build on a card, so a column has two longer ones. */
  private readonly longer = new Uint16Array(MAX_COLUMNS * 2);
  private readonly singles = new Uint16Array(FACES);
  private colourStep = 1;

  reset(alternateColours: boolean): void {
    this.keepFirst(1);
    this.colourStep = Number(alternateColours);
  }

  /** Forgets all but the first `count` columns. */
  keepFirst(count: number): void {
    const { longer, singles } = this;
    for (let slot = 0; slot < count * 2; slot++) if (longer[slot]! >= count) longer[slot] = EMPTY;
    for (let face = 0; face < FACES; face++) if (singles[face]! >= count) singles[face] = EMPTY;
    this.count = count;
  }

  /** Lays any card on a column, as dealing does. */
  deal(column: ColumnId, face: Face): ColumnId {
    const legal = column === EMPTY || this.fits(face, column);
    return legal ? this.build(column, face) : this.create(column, face);
  }

  /** Lays a card where the rules allow it. */
  build(column: ColumnId, face: Face): ColumnId {
    if (column === EMPTY) return (this.singles[face] ||= this.create(column, face));
    return (this.longer[column * 2 + (suitOf(face) >> 1)] ||= this.create(column, face));
  }

  /** Lays the top `count` cards of `source` on a column. */
  buildRun(column: ColumnId, source: ColumnId, count: number): ColumnId {
    let built = column;
    for (let above = count - 1; above >= 0; above--) {
      built = this.build(built, this.top[this.lift(source, above)]!);
    }
    return built;
  }

  lift(column: ColumnId, count: number): ColumnId {
    let left = column;
    for (let lifted = 0; lifted < count; lifted++) left = this.rest[left]!;
    return left;
  }

  fits(face: Face, column: ColumnId): boolean {
    return this.wants[column] === kindOf(face);
  }

  /** The lowest rank in a column of a card's suit; above a king if there is none. */
  lowestInSuit(column: ColumnId, face: Face): number {
    return KING + 1 - ((this.lowness[column]! >> (suitOf(face) * 4)) & 15);
  }

  private create(rest: ColumnId, face: Face): ColumnId {
    const column = this.count++;
    const inRun = this.fits(face, rest);
    this.longer[column * 2] = this.longer[column * 2 + 1] = EMPTY;
    this.top[column] = face;
    this.rest[column] = rest;
    this.height[column] = this.height[rest]! + 1;
    this.runLength[column] = inRun ? this.runLength[rest]! + 1 : 1;
    this.offers[column] = kindOf(face) | (inRun ? this.offers[rest]! : 0);
    this.head[column] = inRun ? this.head[rest]! : kindOf(face);
    this.runs[column] = this.runs[rest]! + Number(!inRun);
    this.nextWants[column] = inRun ? 0 : this.wants[rest]!;
    this.wants[column] = kindBit(rankOf(face) - 1, colourOf(face) ^ this.colourStep);
    this.anyWants[column] = this.anyWants[rest]! | this.wants[column];
    this.lowestRank[column] = Math.min(this.lowestRank[rest]!, rankOf(face));
    const lower = Math.max(0, this.lowestInSuit(rest, face) - rankOf(face));
    this.lowness[column] = this.lowness[rest]! + (lower << (suitOf(face) * 4));
    return column;
  }
}
