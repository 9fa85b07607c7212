import { useEffect, useState } from "react";
import { runSolver } from "@/lib/client/solver";
import type { Position } from "@/lib/engine/position";
import type { Solution } from "@/lib/solver/solve";

const FIRST_BUDGET_MS = 10_000;
const SHORTENING_MS = 1500;
const LONGER = 4;

export interface Search {
  /** Null until the first search ends. */
  readonly solution: Solution | null;
  readonly status: "running" | "done" | "cancelled" | "failed";
  readonly searchLonger: () => void;
  readonly cancel: () => void;
}

/** Decides a position and, if it can be won, looks for a short line. */
export function useSolution(position: Position, wanted: boolean): Search {
  const [run, setRun] = useState({
    status: (wanted ? "running" : "done") as Search["status"],
    depth: 1,
  });
  const [solution, setSolution] = useState<Solution | null>(null);

  useEffect(() => {
    if (run.status !== "running") return;
    const stopper = new AbortController();
    const { signal } = stopper;
    const search = async (): Promise<void> => {
      const first = await runSolver(
        "solve",
        { position, budgetMs: FIRST_BUDGET_MS * run.depth },
        { signal },
      );
      const shortest = { position, shortest: true, budgetMs: SHORTENING_MS * run.depth };
      const second =
        first.verdict === "winnable" ? await runSolver("solve", shortest, { signal }) : first;
      setSolution((old) => better(better(first, second), old));
      setRun({ ...run, status: "done" });
    };
    search().catch(() => signal.aborted || setRun({ ...run, status: "failed" }));
    return () => stopper.abort();
  }, [position, run]);

  return {
    solution,
    status: run.status,
    searchLonger: () =>
      setRun({ status: "running", depth: solution ? run.depth * LONGER : run.depth }),
    cancel: () => setRun({ ...run, status: "cancelled" }),
  };
}

function better(found: Solution, other: Solution | null): Solution {
  if (other?.verdict !== "winnable") return found;
  return found.verdict === "winnable" && found.moves < other.moves ? found : other;
}
