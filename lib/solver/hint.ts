import { automaticMoves } from "@/lib/engine/autoplay";
import { moveCost } from "@/lib/engine/line";
import { afterMove } from "@/lib/engine/moves";
import { isWon, type Position, positionKey } from "@/lib/engine/position";
import type { Budget, Search } from "./budget";
import { isBetter, type Plan, resumePlan } from "./lines";
import { type Solution, solveWithin, type Win } from "./solve";

/** What a hint leaves for the next one. Plain data, so that it can outlive a worker. */
export interface HintMemory {
  plan?: Plan;
}

/** Shortening stops here however large the budget, so that a hint feels instant. */
const POLISH_POSITIONS = 7_000;

/**
 * The line to hint at. It keeps to one line while the player does: fresh searches could undo each
 * other for ever. A new line is the `known` one, unless a brief search beats it.
 */
export function* hintLine(
  position: Position,
  budget: Budget,
  memory: HintMemory,
  known?: Solution,
): Search<Solution> {
  if (isWon(position)) throw new Error("The game is already won");
  const resumed = memory.plan && resumePlan(memory.plan, position);
  if (resumed) return resumed;
  const rival = known?.verdict === "winnable" && canBeFollowed(position, known) ? known : null;
  const deciding = rival ? budget.share(1, POLISH_POSITIONS) : budget;
  const found = yield* solveWithin(position, deciding, () => budget.share(1, POLISH_POSITIONS));
  const best = rival && !isBetter(found, rival) ? rival : found;
  if (best.verdict === "winnable") memory.plan = { start: position, line: best.line };
  return best;
}

/** A review's line may hold a player's own moves, which can loop, or leave safe cards out. */
function canBeFollowed(start: Position, { line }: Win): boolean {
  const seen = new Set<string>();
  let position = start;
  return line.every((move) => {
    const key = positionKey(position);
    const leavesSafeCards = moveCost(position, move) && automaticMoves(position, "safe").length;
    position = afterMove(position, move);
    return !leavesSafeCards && !seen.has(key) && seen.add(key);
  });
}
