import { type Board, NOWHERE } from "./board";
import { EMPTY } from "./columns";
import { rankOf } from "./face";
import { FIRST_CELL, FIRST_FOUNDATION, PILES, stepOf } from "./step";

/** Well above what sixteen piles can offer. */
export const MAX_STEPS = 256;

/**
 * Lists every move from a settled position, but for those that cannot matter: a second empty cell
 * or column, a move that changes nothing, and the pull-back of a safe card.
 */
export class StepList {
  readonly steps = new Uint16Array(MAX_STEPS);
  length = 0;

  private emptyCell = NOWHERE;
  private emptyColumn = NOWHERE;

  fill(board: Board, pullBacks: boolean): void {
    const { piles, cellsEnd } = board;
    const { top, height, runLength, offers, wants } = board.columns;
    let room = 1;
    let wanted = 0;
    this.length = 0;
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

    for (let from = 0; from < cellsEnd; from++) {
      const source = piles[from]!;
      if (source === EMPTY) continue;
      const inCell = from >= FIRST_CELL;
      if (!inCell && this.emptyCell !== NOWHERE) this.add(from, this.emptyCell, 1);
      if (this.emptyColumn !== NOWHERE) {
        const longest = inCell ? 1 : Math.min(runLength[source]!, room >> 1, height[source]! - 1);
        for (let count = 1; count <= longest; count++) this.add(from, this.emptyColumn, count);
      }
      if (offers[source]! & wanted) this.addBuilds(board, from, room);
      const foundation = board.foundationFor(top[source]!);
      if (foundation !== NOWHERE) this.add(from, foundation, 1);
    }
    if (pullBacks) this.addPullBacks(board);
  }

  private addBuilds({ piles, columns }: Board, from: number, room: number): void {
    const { top, offers, wants } = columns;
    const source = piles[from]!;
    for (let to = 0; to < FIRST_CELL; to++) {
      if (!(offers[source]! & wants[piles[to]!]!)) continue;
      const count = rankOf(top[piles[to]!]!) - rankOf(top[source]!);
      if (count <= room && to !== from) this.add(from, to, count);
    }
  }

  private addPullBacks(board: Board): void {
    for (let from = FIRST_FOUNDATION; from < PILES; from++) {
      const face = board.foundationTop(from);
      if (board.isSafe(face)) continue;
      if (this.emptyCell !== NOWHERE) this.add(from, this.emptyCell, 1);
      if (this.emptyColumn !== NOWHERE) this.add(from, this.emptyColumn, 1);
      for (let to = 0; to < FIRST_CELL; to++) {
        if (board.columns.fits(face, board.piles[to]!)) this.add(from, to, 1);
      }
    }
  }

  private add(from: number, to: number, count: number): void {
    this.steps[this.length++] = stepOf(from, to, count);
  }
}
