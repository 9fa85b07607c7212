import { countWinningLine } from "@/lib/engine/line";
import type { Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { Budget, type Limits } from "./budget";
import { findWin } from "./findWin";
import { shorten } from "./shorten";
import { workspaceOf } from "./workspace";

export interface Win {
  readonly verdict: "winnable";
  /** Every move, foundation moves too. */
  readonly line: Move[];
  /** The line's count. */
  readonly moves: number;
}

/** "unwinnable" is proven. "unknown" means that time or memory ran out first. */
export type NoWin = { readonly verdict: "unwinnable" } | { readonly verdict: "unknown" };
export type Solution = Win | NoWin;
export type Verdict = Solution["verdict"];

export interface SolveOptions extends Limits {
  /** Spend the rest of the budget on making the line shorter. */
  readonly shortest?: boolean;
}

export function solve(position: Position, options: SolveOptions = {}): Solution {
  const budget = new Budget(options);
  return solveWithin(position, budget, options.shortest ? () => budget.share(1) : undefined);
}

/** `polish` is asked, once a win is found, for the budget in which to shorten it. */
export function solveWithin(position: Position, budget: Budget, polish?: () => Budget): Solution {
  const workspace = workspaceOf(budget.memoryMb);
  workspace.board.setUp(position);
  const outcome = findWin(workspace, position.rules.mode === "arcade", budget);
  if (outcome === "exhausted") return { verdict: "unwinnable" };
  if (outcome === "stopped") return { verdict: "unknown" };
  const line = workspace.board.spellOut(polish ? shorten(workspace, outcome, polish()) : outcome);
  return { verdict: "winnable", line, moves: unwrap(countWinningLine(position, line)) };
}
