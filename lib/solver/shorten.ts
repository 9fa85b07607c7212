import type { Budget } from "./budget";
import { FIRST_FOUNDATION, sourceOf, type Step } from "./step";
import { ROOT, SEEN_BEFORE } from "./visited";
import { type Weights, WEIGHTS } from "./weights";
import type { Workspace } from "./workspace";

const FIRST_WIDTH = 8;
const GROWTH = 5;
/** A position in a wide beam costs more than in a narrow one, and an unfinished beam is wasted. */
const CAUTION = 0.8;

export interface Beam {
  readonly steps: readonly Step[];
  /** No position was dropped, so a wider beam would find nothing more. */
  readonly complete: boolean;
}

/** Improves on a win with ever wider beams, the last sized to what is left of the budget. */
export function shorten(
  workspace: Workspace,
  win: readonly Step[],
  budget: Budget,
): readonly Step[] {
  let best = win;
  for (let width = FIRST_WIDTH; !budget.isSpent();) {
    const { steps, complete } = beamSearch(workspace, WEIGHTS.short, width, best, budget);
    best = steps;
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
export function beamSearch(
  workspace: Workspace,
  weights: Weights,
  width: number,
  known: readonly Step[],
  budget: Budget,
): Beam {
  const { board, judge, visited, frontier } = workspace;
  const pullsBack = known.some((step) => sourceOf(step) >= FIRST_FOUNDATION);
  const moves = pullsBack ? "all and pull-backs" : "all";
  judge.use(weights);
  workspace.restart();
  let complete = true;
  let guide = ROOT;
  let layerStart = ROOT;
  for (let depth = 1; depth < known.length; depth++) {
    const layerEnd = visited.count;
    for (let node = layerStart; node < layerEnd && !workspace.isFull(); node++) {
      if (budget.isSpent()) return { steps: known, complete: false };
      budget.spend();
      visited.load(node, board.piles);
      workspace.expand(node, moves);
    }
    if (visited.count + width + 1 >= visited.capacity) return { steps: known, complete: false };

    layerStart = layerEnd;
    visited.load(guide, board.piles);
    board.play(known[depth - 1]!);
    guide = visited.add(board.piles, guide, known[depth - 1]!);
    while (frontier.size > 0 && visited.count - layerStart <= width) {
      const node = workspace.advance();
      if (node !== SEEN_BEFORE && board.isWon()) return { steps: visited.stepsTo(node), complete };
    }
    complete &&= frontier.size === 0;
    frontier.clear();
  }
  return { steps: known, complete };
}
