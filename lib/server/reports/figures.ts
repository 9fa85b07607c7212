import type { Spread } from "@/lib/api/report";

const MOST_BARS = 16;
/** The slowest of a crowd share the last bar, so that one long lunch cannot squash the rest. */
const SHARE_WITH_OWN_BARS = 0.97;

export const MOVE_STEPS = [1, 2, 5, 10, 20, 50];
export const TIME_STEPS = [10, 15, 30, 60, 120, 300, 600].map((seconds) => 1000 * seconds);

/** The lower one of two in the middle, so that it is somebody's real figure. */
export function medianOf(values: readonly number[]): number | null {
  return Int32Array.from(values).sort()[(values.length - 1) >> 1] ?? null;
}

/** Bars of the smallest of `steps` that fits. They begin at `start`, or else on a whole step. */
export function spreadOf(
  values: number[],
  steps: readonly number[],
  start?: number,
): Spread | null {
  const sorted = Int32Array.from(values).sort();
  const best = sorted[0];
  if (best === undefined) return null;
  const high = sorted[Math.floor(SHARE_WITH_OWN_BARS * sorted.length)]!;
  const fromBy = (step: number): number => Math.min(best, start ?? best - (best % step));
  const step = steps.find((size) => high < fromBy(size) + size * MOST_BARS) ?? steps.at(-1)!;
  const from = fromBy(step);
  const barOf = (value: number): number => Math.floor((value - from) / step);
  const last = Math.min(barOf(sorted.at(-1)!), barOf(high) + 1, MOST_BARS);
  const counts = Array<number>(last + 1).fill(0);
  for (const value of sorted) counts[Math.min(barOf(value), last)]!++;
  return { from, step, counts, best, median: medianOf(values)! };
}

/** At most `size` of them, at even steps. */
export function evenSample<T>(items: readonly T[], size: number): T[] {
  const length = Math.min(size, items.length);
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)]!);
}
