import type { Budget } from "./budget";
import type { Step } from "./step";
import { ROOT, SEEN_BEFORE } from "./visited";
import type { Weights } from "./weights";
import type { Workspace } from "./workspace";

/** "exhausted" means that every reachable position was tried: a proof. */
export type Outcome = Step[] | "exhausted" | "stopped";

/** Best-first search. It drops no position, so running out of them proves that there is no win. */
export function findWin(
  workspace: Workspace,
  weights: Weights,
  pullBacks: boolean,
  budget: Budget,
): Outcome {
  const { board, judge, visited, frontier } = workspace;
  judge.use(weights);
  workspace.restart();
  for (let node = ROOT; ; node = workspace.advance()) {
    if (node !== SEEN_BEFORE) {
      if (board.isWon()) return visited.stepsTo(node);
      if (budget.isSpent() || workspace.isFull()) return "stopped";
      budget.spend();
      workspace.expand(node, pullBacks, 0);
    }
    if (frontier.size === 0) return "exhausted";
  }
}
