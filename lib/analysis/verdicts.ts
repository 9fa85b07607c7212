import { LRUCache } from "lru-cache";
import { type Position, positionKey } from "@/lib/engine/position";
import { asWin, isBetter, renamePiles } from "@/lib/solver/lines";
import type { Solution } from "@/lib/solver/solve";

/** Twice the longest review. */
const MAX_POSITIONS = 4000;
const UNKNOWN: Solution = { verdict: "unknown" };

interface Entry {
  /** With its piles in the order that the line was written for. */
  readonly position: Position;
  readonly solution: Solution;
  /** The budget of the longest search for a short line. */
  readonly shortenedMs: number;
}

/** Proven verdicts and the best lines so far, by position, whichever question found them. */
export class Verdicts {
  private readonly entries = new LRUCache<string, Entry>({ max: MAX_POSITIONS });

  of(position: Position): Solution {
    return fitted(this.entries.get(keyOf(position)), position);
  }

  shortenedMs(position: Position): number {
    return this.entries.get(keyOf(position))?.shortenedMs ?? 0;
  }

  /** Keeps the better of what was found and what was known, and gives it. */
  learn(position: Position, found: Solution, shortenedMs = 0): Solution {
    const key = keyOf(position);
    const entry = this.entries.get(key);
    const known = fitted(entry, position);
    if (found.verdict === "unknown") return known;
    const solution = isBetter(found, known) ? found : known;
    shortenedMs = Math.max(shortenedMs, entry?.shortenedMs ?? 0);
    this.entries.set(key, { position, solution, shortenedMs });
    return solution;
  }
}

/** The same cards can be won under some rules and lost under others. */
function keyOf(position: Position): string {
  const { mode, cells, suits } = position.rules;
  return `${mode} ${cells} ${suits} ${positionKey(position)}`;
}

/** A verdict holds for any order of the piles, but a line has to be rewritten for each. */
function fitted(entry: Entry | undefined, position: Position): Solution {
  if (!entry) return UNKNOWN;
  const { solution } = entry;
  if (solution.verdict !== "winnable" || entry.position === position) return solution;
  return asWin(position, renamePiles(solution.line, entry.position, position)) ?? UNKNOWN;
}
