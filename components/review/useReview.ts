import { useEffect, useMemo, useState } from "react";
import { runSolver } from "@/lib/client/solver";
import type { Position } from "@/lib/engine/position";
import type { Stop } from "@/lib/game/timeline";
import type { Finding } from "@/lib/solver/lines";

export const MAX_REVIEWED_POSITIONS = 2000;
const MS_PER_POSITION = 30;
const [LEAST_MS, MOST_MS] = [3000, 20_000];
const DEEPER = 4;
const REDRAW_MS = 150;

export interface Review {
  readonly status: "idle" | "running" | "done" | "cancelled" | "failed";
  /** From 0 to 1. */
  readonly progress: number;
  /** One for each stop, once there is one. */
  readonly findings: readonly (Finding | undefined)[];
  /** Whether the game was too long to review to its end. */
  readonly cutShort: boolean;
  /** After a finished review, searches longer. What is known is kept. */
  readonly start: () => void;
  readonly cancel: () => void;
}

export function useReview(stops: readonly Stop[], startAtOnce: boolean): Review {
  const { positions, positionOfStop } = useMemo(() => distinctPositions(stops), [stops]);
  const [run, setRun] = useState({
    status: (startAtOnce ? "running" : "idle") as Review["status"],
    depth: 1,
  });
  const [progress, setProgress] = useState(0);
  const [known, setKnown] = useState<readonly (Finding | undefined)[]>([]);

  useEffect(() => {
    if (run.status !== "running") return;
    const budgetMs =
      run.depth * Math.min(Math.max(positions.length * MS_PER_POSITION, LEAST_MS), MOST_MS);
    const startedAt = performance.now();
    const arrived: Finding[] = [];
    const redraw = (): void => {
      const batch = arrived.splice(0);
      if (batch.length > 0) setKnown((old) => merged(old, batch));
      setProgress(Math.min((performance.now() - startedAt) / budgetMs, 0.99));
    };
    const timer = setInterval(redraw, REDRAW_MS);
    const stopper = new AbortController();
    const end = (status: Review["status"]): void => {
      if (stopper.signal.aborted) return;
      redraw();
      setRun({ ...run, status });
    };
    const options = {
      signal: stopper.signal,
      onProgress: (finding: Finding) => arrived.push(finding),
    };
    runSolver("review", { positions, budgetMs }, options).then(
      (findings) => {
        arrived.push(...findings);
        end("done");
      },
      () => end("failed"),
    );
    return () => {
      clearInterval(timer);
      stopper.abort();
    };
  }, [run, positions]);

  return {
    status: run.status,
    progress,
    findings: useMemo(() => positionOfStop.map((index) => known[index]), [positionOfStop, known]),
    cutShort: positionOfStop.at(-1)! >= positions.length,
    start: () => {
      setProgress(0);
      setRun({ status: "running", depth: run.status === "done" ? run.depth * DEEPER : run.depth });
    },
    cancel: () => setRun({ ...run, status: "cancelled" }),
  };
}

/** A hint or an end leaves the cards as they were. */
function distinctPositions(stops: readonly Stop[]): {
  positions: Position[];
  positionOfStop: number[];
} {
  const positions: Position[] = [];
  const positionOfStop = stops.map(({ state }) => {
    if (state.position !== positions.at(-1)) positions.push(state.position);
    return positions.length - 1;
  });
  return { positions: positions.slice(0, MAX_REVIEWED_POSITIONS), positionOfStop };
}

/** A second search starts afresh, so its early findings may be worse than what is known. */
function merged(
  known: readonly (Finding | undefined)[],
  batch: readonly Finding[],
): (Finding | undefined)[] {
  const next = [...known];
  for (const finding of batch) {
    const old = next[finding.index];
    const isShorter = (finding.movesLeft ?? Infinity) < (old?.movesLeft ?? Infinity);
    if (!old || old.verdict === "unknown" || isShorter) next[finding.index] = finding;
  }
  return next;
}
