import { useEffect, useState } from "react";
import { betterOf, findShortLine } from "@/lib/client/review/shortLine";
import type { Position } from "@/lib/engine/position";
import type { Solution } from "@/lib/solver/solve";

const LONGER = 4;

export interface Search {
  /** Null until the first search ends. */
  readonly solution: Solution | null;
  readonly status: "running" | "done" | "cancelled" | "failed";
  readonly searchLonger: () => void;
  readonly cancel: () => void;
}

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
      const found = await findShortLine(position, run.depth, signal);
      setSolution((old) => betterOf(found, old));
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
