import type { Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import type { CellCount } from "@/lib/engine/rules";
import type { Budget } from "./budget";
import { type NoWin, solveWithin } from "./solve";

export type Certificate =
  | {
      readonly verdict: "winnable";
      readonly line: Move[];
      readonly par: number;
      /** The fewest cells that the solver won it with. */
      readonly fewestCells: CellCount;
    }
  | NoWin;

/** Each try with fewer cells may take this much of the time that is left. */
const GRADING_SHARE = 0.25;

export function certify(position: Position, budget: Budget): Certificate {
  const win = solveWithin(position, budget);
  if (win.verdict !== "winnable") return win;
  const fewestCells = fewestCellsToWin(position, budget);
  const shorter = solveWithin(position, budget, () => budget.share(1));
  const { line, moves } = shorter.verdict === "winnable" ? shorter : win;
  return { verdict: "winnable", line, par: moves, fewestCells };
}

function fewestCellsToWin(winnable: Position, budget: Budget): CellCount {
  const spare = winnable.cells.indexOf(null);
  if (spare < 0) return winnable.rules.cells;
  const harder: Position = {
    ...winnable,
    rules: { ...winnable.rules, cells: (winnable.rules.cells - 1) as CellCount },
    cells: winnable.cells.toSpliced(spare, 1),
  };
  const { verdict } = solveWithin(harder, budget.share(GRADING_SHARE));
  return verdict === "winnable" ? fewestCellsToWin(harder, budget) : winnable.rules.cells;
}
