import type { Budget, Search } from "./budget";
import { FIRST_FOUNDATION, type PackedMove, sourceOf } from "./packing";
import { ROOT, SEEN_BEFORE } from "./visited";
import { mapWeights, type Weights, WEIGHTS } from "./weights";
import type { MoveSet, Workspace } from "./workspace";

/** "exhausted" means that every position that the moves can reach was tried. */
type Outcome = PackedMove[] | "exhausted" | "stopped";

interface Attempt {
  readonly weights: Weights;
  readonly moveSet: MoveSet;
  /** Give up after this many positions without a new best score. */
  readonly patience: number;
}

export const FIRST_PATIENCE = 40;
const PATIENCE_GROWTH = 1.12;
const QUICK_ATTEMPT_COUNT = 20;

/**
 * A search that is going to win mostly does so at once, and one that has stalled can stay stalled
 * for a million positions. So differently weighted searches take turns, with growing patience:
 * first the tuned ones, then variations on them.
 */
const QUICK_ATTEMPTS = Array.from({ length: QUICK_ATTEMPT_COUNT }, (_, turn): Attempt => {
  const { quick } = WEIGHTS;
  return {
    weights: quick[turn] ?? varied(quick[turn % quick.length]!, turn),
    moveSet: "likely",
    patience: FIRST_PATIENCE * PATIENCE_GROWTH ** turn,
  };
});

/** Here "exhausted" is a proof: it comes only from a search of every move that the rules allow. */
export function* findWin(
  workspace: Workspace,
  pullBacks: boolean,
  budget: Budget,
): Search<Outcome> {
  for (const attempt of QUICK_ATTEMPTS) {
    const outcome = yield* bestFirst(workspace, attempt, budget);
    if (outcome === "exhausted") break;
    if (outcome !== "stopped" || budget.isSpent()) return outcome;
  }
  const moveSet = pullBacks ? "all and pull-backs" : "all";
  const complete: Attempt = { weights: WEIGHTS.quick[0]!, moveSet, patience: Infinity };
  return yield* bestFirst(workspace, complete, budget);
}

export function* bestFirst(
  workspace: Workspace,
  attempt: Attempt,
  budget: Budget,
): Search<Outcome> {
  const { packed, scorer, crowding, visited, frontier } = workspace;
  scorer.use(attempt.weights);
  workspace.restart();
  const thorough = attempt.moveSet !== "likely";
  if (thorough) crowding.clear();
  let bestScore = Infinity;
  let stalled = 0;
  for (let node = ROOT; ; node = workspace.advance()) {
    if (node !== SEEN_BEFORE) {
      if (packed.isWon()) return visited.movesTo(node);
      if (node !== ROOT && frontier.score < bestScore) {
        bestScore = frontier.score;
        stalled = 0;
      }
      if (stalled++ >= attempt.patience || budget.isSpent() || workspace.isFull()) return "stopped";
      if (budget.spend()) yield;
      workspace.expand(node, attempt.moveSet, thorough ? crowding.visit() : 0);
    }
    if (frontier.size === 0) return "exhausted";
  }
}

/** Halves or doubles each weight at most, the same way for the same seed. */
function varied(weights: Weights, seed: number): Weights {
  let random = Math.imul(seed, 0x9e3779b1);
  return mapWeights(weights, (name) => {
    random = (Math.imul(random, 1664525) + 1013904223) | 0;
    return weights[name] * 2 ** (random / 2 ** 31);
  });
}

const FIRST_WIDTH = 8;
const GROWTH = 5;
/** A position in a wide beam costs more than in a narrow one, and an unfinished beam is wasted. */
const CAUTION = 0.8;

interface Beam {
  readonly moves: readonly PackedMove[];
  /** No position was dropped, so a wider beam would find nothing more. */
  readonly complete: boolean;
}

/** Improves on a win with ever wider beams, the last sized to what is left of the budget. */
export function* shorten(
  workspace: Workspace,
  win: readonly PackedMove[],
  budget: Budget,
): Search<readonly PackedMove[]> {
  let best = win;
  for (let width = FIRST_WIDTH; !budget.isSpent();) {
    const { moves, complete } = yield* beamSearch(workspace, WEIGHTS.short, width, best, budget);
    best = moves;
    const room = Math.min(budget.positionsLeft(), workspace.visited.capacity);
    const affordable = Math.floor((room * CAUTION) / best.length);
    if (complete || affordable <= width) break;
    width = affordable < width * GROWTH * 3 ? affordable : width * GROWTH;
  }
  return best;
}

/**
 * Goes forward one counted move at a time, keeping the best `width` positions. The known win always
 * stays in the beam, so the search cannot die out, and any part of that win can be improved on.
 */
export function* beamSearch(
  workspace: Workspace,
  weights: Weights,
  width: number,
  known: readonly PackedMove[],
  budget: Budget,
): Search<Beam> {
  const { packed, scorer, visited, frontier } = workspace;
  const pullsBack = known.some((move) => sourceOf(move) >= FIRST_FOUNDATION);
  const moveSet = pullsBack ? "all and pull-backs" : "all";
  scorer.use(weights);
  workspace.restart();
  let complete = true;
  let guide = ROOT;
  let layerStart = ROOT;
  for (let depth = 1; depth < known.length; depth++) {
    const layerEnd = visited.count;
    for (let node = layerStart; node < layerEnd && !workspace.isFull(); node++) {
      if (budget.isSpent()) return { moves: known, complete: false };
      if (budget.spend()) yield;
      visited.load(node, packed.piles);
      workspace.expand(node, moveSet);
    }
    if (visited.count + width + 1 >= visited.capacity) return { moves: known, complete: false };

    layerStart = layerEnd;
    visited.load(guide, packed.piles);
    packed.play(known[depth - 1]!);
    guide = visited.add(packed.piles, guide, known[depth - 1]!);
    while (frontier.size > 0 && visited.count - layerStart <= width) {
      const node = workspace.advance();
      if (node !== SEEN_BEFORE && packed.isWon()) return { moves: visited.movesTo(node), complete };
    }
    complete &&= frontier.size === 0;
    frontier.clear();
  }
  return { moves: known, complete };
}
