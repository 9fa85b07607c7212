import type { Position } from "@/lib/engine/position";
import { Budget } from "./budget";
import { solveWithin } from "./solve";

/** Enough to win nearly any position that can be won. */
const GLANCE_POSITIONS = 2_000;

/** The newest of a game's positions that the solver can win, or null if it can win none. */
export function lastWinnable(positions: readonly Position[], budget: Budget): number | null {
  const undecided: number[] = [];
  let found: number | null = null;

  // A player needs some way back, so past the budget the glances go on, in longer and longer strides.
  for (let index = positions.length - 1, stride = 1; index >= 0 && found === null;) {
    const glance = budget.isSpent()
      ? new Budget({ maxPositions: GLANCE_POSITIONS, memoryMb: budget.memoryMb })
      : budget.share(1, GLANCE_POSITIONS);
    const { verdict } = solveWithin(positions[index]!, glance);
    if (verdict === "winnable") found = index;
    if (verdict === "unknown") undecided.unshift(index);
    if (budget.isSpent()) stride *= 2;
    index = index === 0 ? -1 : Math.max(index - stride, 0);
  }

  for (const index of undecided) {
    const { verdict } = solveWithin(positions[index]!, budget.share(0.5));
    if (verdict === "winnable") found = index;
    // What follows a lost position is lost too.
    if (verdict === "unwinnable") break;
  }
  return found;
}
