import { useEffect, useState } from "react";
import { runSolver } from "@/lib/client/solver";
import { emptyCells, type Position } from "@/lib/engine/position";
import type { DeadEnd } from "@/lib/solver/deadEnd";

/** The question waits until the cards have landed. */
const LANDING_MS = 250;

/** Null while there are useful moves, and until the solver has answered. */
export function useDeadEnd(position: Position): DeadEnd | null {
  const [found, setFound] = useState<{ position: Position; deadEnd: DeadEnd } | null>(null);

  useEffect(() => {
    // With every cell free there is always something to try, and a fresh deal loads no solver.
    if (emptyCells(position) === position.rules.cells) return;
    const look = (): Promise<unknown> =>
      runSolver("deadEnd", { position }).then(
        (deadEnd) => deadEnd.kind !== "none" && setFound({ position, deadEnd }),
        // Without a solver the game goes on; only this message is missing.
        () => undefined,
      );
    const timer = setTimeout(() => void look(), LANDING_MS);
    return () => clearTimeout(timer);
  }, [position]);

  return found?.position === position ? found.deadEnd : null;
}
