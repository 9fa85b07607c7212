import { countWinningLine } from "@/lib/engine/line";
import type { Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import type { CellCount } from "@/lib/engine/rules";
import { Budget, type Limits, runToEnd, type Search } from "./budget";
import { findWin, shorten } from "./search";
import { workspaceOf } from "./workspace";

export interface Win {
  readonly verdict: "winnable";
  /** Every move, foundation moves too. */
  readonly line: Move[];
  /** The line's count. */
  readonly moves: number;
}

/** "unwinnable" is proven. "unknown" means that the budget or memory ran out first. */
export type NoWin = { readonly verdict: "unwinnable" } | { readonly verdict: "unknown" };
export type Solution = Win | NoWin;
export type Verdict = Solution["verdict"];

export interface SolveOptions extends Limits {
  /** Spend the rest of the budget on making the line shorter. */
  readonly shortest?: boolean;
}

/** Blocks its thread until it has an answer. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  return runToEnd(solveInSlices(position, options));
}

export function solveInSlices(position: Position, options: SolveOptions): Search<Solution> {
  const budget = new Budget(options);
  return solveWithin(position, budget, options.shortest ? () => budget.share(1) : undefined);
}

/** `polish` is asked, once a win is found, for the budget in which to shorten it. */
export function* solveWithin(
  position: Position,
  budget: Budget,
  polish?: () => Budget,
): Search<Solution> {
  const workspace = workspaceOf(budget.memoryMb);
  // A job may be thousands of searches, each too short to yield.
  yield;
  workspace.packed.setUp(position);
  const outcome = yield* findWin(workspace, position.rules.mode === "arcade", budget);
  if (outcome === "exhausted") return { verdict: "unwinnable" };
  if (outcome === "stopped") return { verdict: "unknown" };
  const best = polish ? yield* shorten(workspace, outcome, polish()) : outcome;
  const line = workspace.packed.spellOut(best);
  return { verdict: "winnable", line, moves: unwrap(countWinningLine(position, line)) };
}

export type Certificate =
  | {
      readonly verdict: "winnable";
      readonly line: Move[];
      readonly par: number;
      /** The fewest cells that the solver won it with. */
      readonly fewestCells: CellCount;
    }
  | NoWin;

/** Each try with fewer cells may take this much of the budget that is left. */
const GRADING_SHARE = 0.25;

export function* certify(position: Position, budget: Budget): Search<Certificate> {
  const win = yield* solveWithin(position, budget);
  if (win.verdict !== "winnable") return win;
  const fewestCells = yield* fewestCellsToWin(position, budget);
  const shorter = yield* solveWithin(position, budget, () => budget.share(1));
  const { line, moves } = shorter.verdict === "winnable" ? shorter : win;
  return { verdict: "winnable", line, par: moves, fewestCells };
}

function* fewestCellsToWin(winnable: Position, budget: Budget): Search<CellCount> {
  const spare = winnable.cells.indexOf(null);
  if (spare < 0) return winnable.rules.cells;
  const harder: Position = {
    ...winnable,
    rules: { ...winnable.rules, cells: (winnable.rules.cells - 1) as CellCount },
    cells: winnable.cells.toSpliced(spare, 1),
  };
  const { verdict } = yield* solveWithin(harder, budget.share(GRADING_SHARE));
  return verdict === "winnable" ? yield* fewestCellsToWin(harder, budget) : winnable.rules.cells;
}
