import type { Move } from "@/lib/engine/moves";
import { CELLS, COLUMNS, FOUNDATIONS, HOME } from "@/lib/engine/pile";

/** The solver numbers the piles: eight columns, four cells, four foundations. */
export const FIRST_CELL = 8;
export const FIRST_FOUNDATION = 12;
export const PILES = 16;

/** A move in twelve bits. In a search it stands for the safe foundation moves after it, too. */
export type Step = number;

export function stepOf(from: number, to: number, count: number): Step {
  return from | (to << 4) | (count << 8);
}

export function sourceOf(step: Step): number {
  return step & 15;
}

export function targetOf(step: Step): number {
  return (step >> 4) & 15;
}

export function countOf(step: Step): number {
  return step >> 8;
}

const SOURCES = [...COLUMNS, ...CELLS, ...FOUNDATIONS];
const TARGETS = [...COLUMNS, ...CELLS];

export function moveOf(step: Step): Move {
  const to = targetOf(step) < FIRST_FOUNDATION ? TARGETS[targetOf(step)]! : HOME;
  return { from: SOURCES[sourceOf(step)]!, to, count: countOf(step) };
}
