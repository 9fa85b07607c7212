import type { Budget } from "./budget";
import type { Step } from "./step";
import { ROOT, SEEN_BEFORE } from "./visited";
import { mapWeights, type Weights, WEIGHTS } from "./weights";
import type { MoveSet, Workspace } from "./workspace";

/** "exhausted" means that every position that the moves can reach was tried. */
export type Outcome = Step[] | "exhausted" | "stopped";

export interface Attempt {
  readonly weights: Weights;
  readonly moves: MoveSet;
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
    moves: "likely",
    patience: FIRST_PATIENCE * PATIENCE_GROWTH ** turn,
  };
});

/** Here "exhausted" is a proof: it comes only from a search of every move that the rules allow. */
export function findWin(workspace: Workspace, pullBacks: boolean, budget: Budget): Outcome {
  for (const attempt of QUICK_ATTEMPTS) {
    const outcome = bestFirst(workspace, attempt, budget);
    if (outcome === "exhausted") break;
    if (outcome !== "stopped" || budget.isSpent()) return outcome;
  }
  const moves = pullBacks ? "all and pull-backs" : "all";
  return bestFirst(workspace, { weights: WEIGHTS.quick[0]!, moves, patience: Infinity }, budget);
}

export function bestFirst(workspace: Workspace, attempt: Attempt, budget: Budget): Outcome {
  const { board, judge, crowding, visited, frontier } = workspace;
  judge.use(attempt.weights);
  workspace.restart();
  const thorough = attempt.moves !== "likely";
  if (thorough) crowding.clear();
  let bestScore = Infinity;
  let stalled = 0;
  for (let node = ROOT; ; node = workspace.advance()) {
    if (node !== SEEN_BEFORE) {
      if (board.isWon()) return visited.stepsTo(node);
      if (node !== ROOT && frontier.score < bestScore) {
        bestScore = frontier.score;
        stalled = 0;
      }
      if (stalled++ >= attempt.patience || budget.isSpent() || workspace.isFull()) return "stopped";
      budget.spend();
      workspace.expand(node, attempt.moves, thorough ? crowding.visit() : 0);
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
