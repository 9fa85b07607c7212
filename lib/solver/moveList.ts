import { EMPTY } from "./columns";
import { NOWHERE, type PackedPosition } from "./packedPosition";
import { FIRST_CELL, FIRST_FOUNDATION, packMove, PILES, rankOf } from "./packing";

/** Well above what sixteen piles can offer. */
export const MAX_MOVES = 256;

/**
 * Lists the moves from a settled position, kind by kind. It leaves out those that cannot matter: to
 * a second empty cell or column, a move that changes nothing, and the pull-back of a safe card.
 */
export class MoveList {
  readonly moves = new Uint16Array(MAX_MOVES);
  length = 0;
  /** The longest run that can move onto a card. */
  room = 1;

  private emptyCell = NOWHERE;
  private emptyColumn = NOWHERE;

  constructor(private readonly packed: PackedPosition) {}

  /** Starts a new list with the moves onto a card. */
  startWithBuilds(): void {
    const { piles, cellsEnd, columns } = this.packed;
    const { offers, wants } = columns;
    let room = 1;
    let wanted = 0;
    this.emptyCell = this.emptyColumn = NOWHERE;
    for (let cell = cellsEnd - 1; cell >= FIRST_CELL; cell--) {
      if (piles[cell] !== EMPTY) continue;
      this.emptyCell = cell;
      room++;
    }
    for (let pile = FIRST_CELL - 1; pile >= 0; pile--) {
      wanted |= wants[piles[pile]!]!;
      if (piles[pile] !== EMPTY) continue;
      this.emptyColumn = pile;
      room *= 2;
    }
    this.room = room;
    this.length = 0;
    for (let from = 0; from < cellsEnd; from++) {
      if (offers[piles[from]!]! & wanted) this.addBuildsFrom(from);
    }
  }

  /** Adds the moves home, to a cell and to an empty column; without `splitRuns`, the likely ones. */
  addOthers(splitRuns: boolean): void {
    const { packed, emptyCell, emptyColumn, room } = this;
    const { piles, cellsEnd } = packed;
    const { top, height, runLength } = packed.columns;
    for (let from = 0; from < cellsEnd; from++) {
      const source = piles[from]!;
      if (source === EMPTY) continue;
      const inCell = from >= FIRST_CELL;
      const run = runLength[source]!;
      if (emptyCell !== NOWHERE && !inCell && (splitRuns || run <= Math.min(room - 1, 3))) {
        this.add(from, emptyCell, 1);
      }
      if (emptyColumn !== NOWHERE) {
        const most = inCell ? 1 : Math.min(run, room >> 1, height[source]! - 1);
        for (let count = splitRuns ? 1 : run; count <= most; count++) {
          this.add(from, emptyColumn, count);
        }
      }
      const foundation = packed.foundationFor(top[source]!);
      if (foundation !== NOWHERE) this.add(from, foundation, 1);
    }
  }

  addPullBacks(): void {
    const { packed } = this;
    for (let from = FIRST_FOUNDATION; from < PILES; from++) {
      const face = packed.foundationTop(from);
      if (packed.isSafe(face)) continue;
      if (this.emptyCell !== NOWHERE) this.add(from, this.emptyCell, 1);
      if (this.emptyColumn !== NOWHERE) this.add(from, this.emptyColumn, 1);
      for (let to = 0; to < FIRST_CELL; to++) {
        if (packed.columns.fits(face, packed.piles[to]!)) this.add(from, to, 1);
      }
    }
  }

  private addBuildsFrom(from: number): void {
    const { piles, columns } = this.packed;
    const { top, offers, wants } = columns;
    const source = piles[from]!;
    const offered = offers[source]!;
    for (let to = 0; to < FIRST_CELL; to++) {
      if (!(offered & wants[piles[to]!]!)) continue;
      const count = rankOf(top[piles[to]!]!) - rankOf(top[source]!);
      if (count <= this.room) this.add(from, to, count);
    }
  }

  private add(from: number, to: number, count: number): void {
    this.moves[this.length++] = packMove(from, to, count);
  }
}
