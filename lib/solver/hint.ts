import type { Move } from "@/lib/engine/moves";
import { isWon, type Position } from "@/lib/engine/position";
import type { Budget } from "./budget";
import { type Plan, resumePlan } from "./plan";
import { type NoWin, solveWithin } from "./solve";

export type Hint = { readonly verdict: "winnable"; readonly move: Move } | NoWin;

/** What a hint leaves for the next one. Plain data, so that it can outlive a worker. */
export interface HintMemory {
  plan?: Plan;
}

/** Shortening stops here however large the budget, so that a hint feels instant. */
const POLISH_POSITIONS = 7_000;

/** Keeps to one line while the player does: fresh searches could undo each other for ever. */
export function hint(position: Position, budget: Budget, memory: HintMemory): Hint {
  if (isWon(position)) throw new Error("The game is already won");
  const resumed = memory.plan && resumePlan(memory.plan, position);
  const solution =
    resumed ?? solveWithin(position, budget, () => budget.share(1, POLISH_POSITIONS));
  if (solution.verdict !== "winnable") return solution;
  if (!resumed) memory.plan = { start: position, line: solution.line };
  return { verdict: "winnable", move: solution.line[0]! };
}
