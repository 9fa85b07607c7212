import { runSolver } from "@/lib/client/solver";
import { isDealNumber, numberedDeal } from "@/lib/engine/deal";
import type { Position } from "@/lib/engine/position";
import type { Level } from "@/lib/engine/rules";
import { levelName } from "@/lib/game/wording";
import type { Solution } from "@/lib/solver/solve";

/** Random deals stay among the numbers that are easy to tell a friend. */
const RANDOM_DEALS = 1_000_000;
/** A number that takes long to decide is skipped, unless the player asked for it. */
const BUDGET_MS = { anyDeal: 500, thisDeal: 6000, par: 1000 };

const prepared = new Map<string, Promise<number>>();

export async function verdictOn(position: Position): Promise<Solution["verdict"]> {
  return (await runSolver("solve", { position, budgetMs: BUDGET_MS.thisDeal })).verdict;
}

/** The count of the shortest line that a brief search finds. */
export async function findPar(position: Position, signal: AbortSignal): Promise<number | null> {
  const input = { position, shortest: true, budgetMs: BUDGET_MS.par };
  const solution = await runSolver("solve", input, { signal });
  return solution.verdict === "winnable" ? solution.moves : null;
}

export async function nextWinnableNumber(
  after: number,
  level: Level,
  budgetMs = BUDGET_MS.thisDeal,
): Promise<number> {
  for (let number = after; ;) {
    number = isDealNumber(number + 1) ? number + 1 : 1;
    const { verdict } = await runSolver("solve", {
      position: numberedDeal(number, level),
      budgetMs,
    });
    if (verdict === "winnable") return number;
  }
}

/** Hands out a number proven for this level, and starts proving the one after it. */
export async function takeWinnableNumber(level: Level): Promise<number> {
  const key = levelName(level);
  const ready = prepared.get(key) ?? anyWinnableNumber(level);
  prepared.delete(key);
  const number = await ready;
  prepareNumber(level);
  return number;
}

export function prepareNumber(level: Level): void {
  const key = levelName(level);
  if (prepared.has(key)) return;
  const number = anyWinnableNumber(level);
  prepared.set(key, number);
  number.catch(() => prepared.delete(key));
}

function anyWinnableNumber(level: Level): Promise<number> {
  return nextWinnableNumber(Math.floor(Math.random() * RANDOM_DEALS), level, BUDGET_MS.anyDeal);
}
