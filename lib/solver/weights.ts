import { KING } from "@/lib/engine/card";
import { type ColumnId, type Columns, EMPTY, MAX_COLUMNS } from "./columns";
import { kindOf, rankOf, suitOf } from "./packing";
import tuned from "./weights.json" with { type: "json" };

/** What each feature of a position adds to its score. The search tries low scores first. */
export interface Weights {
  /** Each card in a column. */
  readonly card: number;
  /** A card that does not build on the one under it, and so heads a run. */
  readonly head: number;
  /** A head that lies directly on a lower card. */
  readonly headOnLower: number;
  /** A head anywhere above a lower card; and each rank by which it is higher than the lowest. */
  readonly headOverLower: number;
  readonly headRankGap: number;
  /** A head above a lower card of its own suit, so that it has to move before it can go home. */
  readonly headOverSuit: number;
  /** A head above a card that it could build on. */
  readonly headOverBase: number;
  /** The same two faults in a card that follows in a run. */
  readonly followerOverLower: number;
  readonly followerOverSuit: number;
  /** A follower in any run but a column's first. */
  readonly followerOnRuns: number;
  /** The head that stops a column from being one run, and a king that is not at the bottom. */
  readonly secondRun: number;
  readonly kingHead: number;
  /** Each rank by which a column's first card falls short of a king. */
  readonly lowBottom: number;
  readonly usedColumn: number;
  readonly usedCell: number;
  readonly cellRank: number;
  /** Having no, one or two empty cells and columns in all. */
  readonly noSpace: number;
  readonly oneSpace: number;
  readonly twoSpaces: number;
  /** Each run that covers a card, times `urgency` for each rank until that card is due. */
  readonly buried: number;
  readonly urgency: number;
  /** How much a follower covers, where a head covers 1. */
  readonly followerCover: number;
  /** Each rank between the highest foundation and the lowest. */
  readonly unevenFoundations: number;
  /** Each kind of card in a cell, or heading a top run, that has a card to go on. */
  readonly playableCell: number;
  readonly playableHead: number;
  /** The same two kinds of card, when a card that they can go on is one move from the top. */
  readonly cellNearBase: number;
  readonly headNearBase: number;
}

/** Several sets for finding any win soon, and one for a short win. scripts/tune-solver.ts writes them. */
export const WEIGHTS: { readonly quick: readonly Weights[]; readonly short: Weights } = tuned;

export function mapWeights(weights: Weights, change: (name: keyof Weights) => number): Weights {
  const changed = { ...weights };
  for (const name of Object.keys(weights) as (keyof Weights)[]) changed[name] = change(name);
  return changed;
}

/** What each column adds to a score, worked out once from its rest and its top card. */
export class ColumnCosts {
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
