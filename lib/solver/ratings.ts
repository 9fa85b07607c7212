import { KING } from "@/lib/engine/card";
import { type ColumnId, type Columns, EMPTY, MAX_COLUMNS } from "./columns";
import { kindOf, rankOf, suitOf } from "./face";
import { type Weights, WEIGHTS } from "./weights";

/** What each column adds to a score, worked out once from its rest and its top card. */
export class Ratings {
  readonly cost = new Float64Array(MAX_COLUMNS);
  /** For each column and suit: the sum over its cards of their cover × `urgency` ** rank. */
  readonly covered = new Float32Array(MAX_COLUMNS * 4);

  private weights = WEIGHTS.short;
  private rated = 1;
  /** The same sum without the cover: what one more run on top would add. */
  private readonly held = new Float32Array(MAX_COLUMNS * 4);
  private readonly urgencyOf = new Float64Array(KING + 1);

  constructor(private readonly columns: Columns) {}

  use(weights: Weights): void {
    this.weights = weights;
    this.rated = 1;
    for (let rank = 1, urgency = 1; rank <= KING; rank++, urgency *= weights.urgency) {
      this.urgencyOf[rank] = urgency;
    }
  }

  /** Rates the columns that have been met since the last call. */
  catchUp(): void {
    while (this.rated < this.columns.count) this.rate(this.rated++);
  }

  private rate(column: ColumnId): void {
    const { weights, held, covered } = this;
    const { top, rest, runLength } = this.columns;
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
    const { weights, columns } = this;
    const { top, rest, runLength, runs, lowestRank, anyWants } = columns;
    const face = top[column]!;
    const rank = rankOf(face);
    if (rest[column] === EMPTY) return weights.usedColumn + weights.lowBottom * (KING - rank);

    const under = rest[column]!;
    const lowest = lowestRank[column]!;
    const overLower = Number(lowest < rank);
    const overSuit = Number(columns.lowestInSuit(under, face) < rank);
    if (runLength[column]! > 1) {
      return (
        weights.followerOnRuns * Number(runs[column]! > 1) +
        weights.followerOverLower * overLower +
        weights.followerOverSuit * overSuit
      );
    }
    return (
      weights.head +
      weights.secondRun * Number(runs[column] === 2) +
      weights.kingHead * Number(rank === KING) +
      weights.headOnLower * Number(rankOf(top[under]!) < rank) +
      weights.headOverLower * overLower +
      weights.headRankGap * (rank - lowest) +
      weights.headOverSuit * overSuit +
      weights.headOverBase * Number((anyWants[under]! & kindOf(face)) !== 0)
    );
  }
}
