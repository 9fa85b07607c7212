import type { Budget } from "./budget";
import type { Step } from "./step";
import { ROOT, SEEN_BEFORE } from "./visited";
import { type Weights, WEIGHTS } from "./weights";
import type { Workspace } from "./workspace";

/** "exhausted" means that every reachable position was tried: a proof. */
export type Outcome = Step[] | "exhausted" | "stopped";

export interface Attempt {
  readonly weights: Weights;
  /** Give up after this many positions without a new best score. */
  readonly patience: number;
  readonly pullBacks: boolean;
}

export const FIRST_PATIENCE = 12;

/**
 * A search that is going to win mostly does so at once, and one that has stalled can stay stalled
 * for a million positions. So differently weighted searches take turns, with growing patience.
 */
const QUICK_ATTEMPTS: readonly Attempt[] = [FIRST_PATIENCE, 100, 1000].flatMap((patience) =>
  WEIGHTS.quick.map((weights) => ({ weights, patience, pullBacks: false })),
);

export function findWin(workspace: Workspace, pullBacks: boolean, budget: Budget): Outcome {
  for (const attempt of QUICK_ATTEMPTS) {
    const outcome = bestFirst(workspace, attempt, budget);
    // Pull-backs multiply the positions and are rarely needed, but a proof has to include them.
    if (outcome === "exhausted" && pullBacks) break;
    if (outcome !== "stopped" || budget.isSpent()) return outcome;
  }
  return bestFirst(workspace, { weights: WEIGHTS.quick[0]!, patience: Infinity, pullBacks }, budget);
}

/** Drops no position, so running out of them proves that there is no win. */
export function bestFirst(workspace: Workspace, attempt: Attempt, budget: Budget): Outcome {
  const { board, judge, visited, frontier } = workspace;
  judge.use(attempt.weights);
  workspace.restart();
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
      workspace.expand(node, attempt.pullBacks, 0);
    }
    if (frontier.size === 0) return "exhausted";
  }
}
