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
