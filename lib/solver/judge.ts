import { KING } from "@/lib/engine/card";
import type { Board } from "./board";
import { type ColumnId, EMPTY, MAX_COLUMNS } from "./columns";
import { rankOf, suitOf } from "./face";
import { FIRST_CELL, FIRST_FOUNDATION, PILES, sourceOf, type Step, targetOf } from "./step";
import { type Weights, WEIGHTS } from "./weights";

/** Keeps every score above zero, whatever the signs of the weights. */
const BASE_SCORE = 200;

/** Scores positions: the lower, the nearer to a win. It orders a search and never prunes one. */
export class Judge {
  private weights = WEIGHTS.quick;
  private ratedColumns = 1;
  private readonly cost = new Float64Array(MAX_COLUMNS);
  /** For each column and suit: its cards, and the cover over them, by `urgency` ** rank. */
  private readonly held = new Float32Array(MAX_COLUMNS * 4);
  private readonly covered = new Float32Array(MAX_COLUMNS * 4);
  private readonly urgencyOf = new Float64Array(KING + 2);
  private readonly dueScale = new Float64Array(KING + 1);
  private readonly spaceCost = new Float64Array(FIRST_FOUNDATION + 1);
  private readonly saved = new Int32Array(PILES);

  constructor(private readonly board: Board) {}

  use(weights: Weights): void {
    this.weights = weights;
    this.ratedColumns = 1;
    for (let rank = 0, urgency = 1; rank <= KING; rank++, urgency *= weights.urgency) {
      this.urgencyOf[rank + 1] = urgency;
      this.dueScale[rank] = weights.buried / urgency;
    }
    this.spaceCost[0] = weights.noSpace;
    this.spaceCost[1] = weights.oneSpace;
    this.spaceCost[2] = weights.twoSpaces;
  }

  /** The score of the position that a step leads to. The board is left as it was. */
  scoreAfter(step: Step): number {
    const { board, saved } = this;
    const { piles } = board;
    const source = piles[sourceOf(step)]!;
    const target = piles[targetOf(step)]!;
    let score: number;
    board.shift(step);
    if (board.setsOffSafeMoves(step)) {
      for (let pile = 0; pile < PILES; pile++) saved[pile] = piles[pile]!;
      board.settle();
      score = board.isWon() ? 0 : this.score();
      for (let pile = 0; pile < PILES; pile++) piles[pile] = saved[pile]!;
    } else {
      score = this.score();
    }
    piles[sourceOf(step)] = source;
    piles[targetOf(step)] = target;
    return score;
  }

  private score(): number {
    const { weights, cost, covered, dueScale } = this;
    const { piles, columns, cellsEnd, twins } = this.board;
    const { top, wants, offers } = columns;
    while (this.ratedColumns < columns.count) this.rate(this.ratedColumns++);

    const clubs = piles[FIRST_FOUNDATION]!;
    const diamonds = piles[FIRST_FOUNDATION + 1]!;
    const hearts = piles[FIRST_FOUNDATION + 2]!;
    const spades = piles[FIRST_FOUNDATION + 3]!;
    const lowest = Math.min(clubs, diamonds, hearts, spades);
    const clubsDue = dueScale[clubs]!;
    const diamondsDue = dueScale[diamonds]!;
    const heartsDue = dueScale[twins ? lowest : hearts]!;
    const spadesDue = dueScale[twins ? lowest : spades]!;
    let score = weights.unevenFoundations * (Math.max(clubs, diamonds, hearts, spades) - lowest);
    let spaces = 0;
    let wanted = 0;
    let heads = 0;
    let inCells = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const column = piles[pile]!;
      if (column === EMPTY) {
        spaces++;
        continue;
      }
      wanted |= wants[column]!;
      heads |= 1 << (31 - Math.clz32(offers[column]!));
      score +=
        cost[column]! +
        covered[column * 4]! * clubsDue +
        covered[column * 4 + 1]! * diamondsDue +
        covered[column * 4 + 2]! * heartsDue +
        covered[column * 4 + 3]! * spadesDue;
    }
    for (let cell = FIRST_CELL; cell < cellsEnd; cell++) {
      const column = piles[cell]!;
      if (column === EMPTY) {
        spaces++;
        continue;
      }
      inCells |= offers[column]!;
      score += weights.usedCell + weights.cellRank * rankOf(top[column]!);
    }
    score += weights.playableCell * countBits(inCells & wanted);
    score += weights.playableHead * countBits(heads & wanted);
    return (BASE_SCORE + score + this.spaceCost[spaces]!) | 0;
  }

  /** A column costs what its rest does, and what its top card adds. */
  private rate(column: ColumnId): void {
    const { weights, held, covered } = this;
    const { top, rest, runLength } = this.board.columns;
    const face = top[column]!;
    const under = rest[column]!;
    const cover = runLength[column]! > 1 ? weights.followerCover : 1;
    for (let suit = 0; suit < 4; suit++) {
      held[column * 4 + suit] = held[under * 4 + suit]!;
      covered[column * 4 + suit] = covered[under * 4 + suit]! + cover * held[under * 4 + suit]!;
    }
    held[column * 4 + suitOf(face)]! += this.urgencyOf[rankOf(face)]!;
    this.cost[column] = this.cost[under]! + weights.card + this.topCardCost(column);
  }

  private topCardCost(column: ColumnId): number {
    const { weights } = this;
    const { columns } = this.board;
    const { top, rest, runLength } = columns;
    const face = top[column]!;
    const rank = rankOf(face);
    if (rest[column] === EMPTY) return weights.usedColumn + weights.lowBottom * (KING - rank);

    let lowest = rank;
    let overSuit = 0;
    let bases = 0;
    for (let under = rest[column]!; under !== EMPTY; under = rest[under]!) {
      const other = top[under]!;
      lowest = Math.min(lowest, rankOf(other));
      if (other < face && suitOf(other) === suitOf(face)) overSuit = 1;
      if (columns.fits(face, under)) bases++;
    }
    const overLower = lowest < rank ? 1 : 0;
    if (runLength[column]! > 1) {
      return weights.followerOverLower * overLower + weights.followerOverSuit * overSuit;
    }
    return (
      weights.head +
      (rankOf(top[rest[column]!]!) < rank ? weights.headOnLower : 0) +
      weights.headOverLower * overLower +
      weights.headRankGap * (rank - lowest) +
      weights.headOverSuit * overSuit +
      weights.headOverBase * bases
    );
  }
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}
