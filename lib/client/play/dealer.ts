import { analysis } from "@/lib/client/analysis";
import { isDealNumber, numberedDeal } from "@/lib/engine/deal";
import type { Position } from "@/lib/engine/position";
import type { Level } from "@/lib/engine/rules";
import { POSITIONS } from "@/lib/solver/budget";
import type { Verdict } from "@/lib/solver/solve";

/** Random deals stay among the numbers that are easy to tell a friend. */
const RANDOM_DEALS = 1_000_000;

const prepared = new Map<string, Promise<number>>();

export function verdictOn(position: Position): Promise<Verdict> {
  return analysis.verdict(position, POSITIONS.askedDeal);
}

export async function nextWinnableNumber(
  after: number,
  level: Level,
  maxPositions = POSITIONS.askedDeal,
): Promise<number> {
  for (let number = after; ;) {
    number = isDealNumber(number + 1) ? number + 1 : 1;
    const verdict = await analysis.verdict(numberedDeal(number, level), maxPositions);
    if (verdict === "winnable") return number;
  }
}

/** Hands out a number proven for this level, and starts proving the one after it. */
export async function takeWinnableNumber(level: Level): Promise<number> {
  const key = keyOf(level);
  const ready = prepared.get(key) ?? anyWinnableNumber(level);
  prepared.delete(key);
  const number = await ready;
  prepareNumber(level);
  return number;
}

export function prepareNumber(level: Level): void {
  const key = keyOf(level);
  if (prepared.has(key)) return;
  const number = anyWinnableNumber(level);
  prepared.set(key, number);
  number.catch(() => prepared.delete(key));
}

function anyWinnableNumber(level: Level): Promise<number> {
  return nextWinnableNumber(Math.floor(Math.random() * RANDOM_DEALS), level, POSITIONS.anyDeal);
}

function keyOf({ mode, cells, suits }: Level): string {
  return `${mode} ${cells} ${suits}`;
}
