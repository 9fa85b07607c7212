import { runSolver } from "@/lib/client/solver";
import type { Position } from "@/lib/engine/position";
import type { Solution } from "@/lib/solver/solve";

const DECIDING_MS = 10_000;
const SHORTENING_MS = 1500;

/** Decides a position and, if it can be won, looks for a short line. `effort` scales both times. */
export async function findShortLine(
  position: Position,
  effort = 1,
  signal?: AbortSignal,
): Promise<Solution> {
  const first = await runSolver("solve", { position, budgetMs: DECIDING_MS * effort }, { signal });
  if (first.verdict !== "winnable") return first;
  const shortest = { position, shortest: true, budgetMs: SHORTENING_MS * effort };
  return betterOf(first, await runSolver("solve", shortest, { signal }));
}

export function betterOf(found: Solution, other: Solution | null): Solution {
  if (other?.verdict !== "winnable") return found;
  return found.verdict === "winnable" && found.moves < other.moves ? found : other;
}
