import { automaticMoves } from "@/lib/engine/autoplay";
import { cardCode } from "@/lib/engine/card";
import { countWinningLine } from "@/lib/engine/line";
import { afterMove, type Move } from "@/lib/engine/moves";
import { type Destination, HOME, isCell, isColumn, type Pile } from "@/lib/engine/pile";
import { cardsHome, cardsIn, pilesOf, type Position, positionKey } from "@/lib/engine/position";
import { sameRules } from "@/lib/engine/rules";
import type { Solution, Verdict, Win } from "./solve";

/** What is known of one of a job's positions. A later finding replaces an earlier one. */
export interface Finding {
  readonly index: number;
  readonly verdict: Verdict;
  /** The count of the shortest line known. */
  readonly movesLeft?: number;
  readonly line?: Move[];
}

/** `done` is how far the job is, from 0 to 1. */
export type Report = (finding: Finding, done: number) => void;

export function findingOf(index: number, solution: Solution): Finding {
  if (solution.verdict !== "winnable") return { index, verdict: solution.verdict };
  return { index, verdict: "winnable", movesLeft: solution.moves, line: solution.line };
}

export function solutionOf({ verdict, line, movesLeft }: Finding): Solution {
  return verdict === "winnable" ? { verdict, line: line!, moves: movesLeft! } : { verdict };
}

export function isBetter(found: Solution, known: Solution): boolean {
  if (known.verdict === "unknown") return found.verdict !== "unknown";
  return known.verdict === "winnable" && found.verdict === "winnable" && found.moves < known.moves;
}

/** A winning line, and where it starts. */
export interface Plan {
  readonly start: Position;
  readonly line: readonly Move[];
}

/**
 * The rest of a plan, if the position lies on it. Safe cards may or may not have gone home yet, and
 * another empty cell or column may have been used than the plan said.
 */
export function resumePlan(plan: Plan, position: Position): Win | null {
  if (!sameRules(plan.start.rules, position.rules)) return null;
  const safeMoves = automaticMoves(position, "safe");
  const settled = safeMoves.reduce(afterMove, position);
  const key = positionKey(settled);
  let planned = plan.start;
  for (let played = 0; played <= plan.line.length; played++) {
    if (cardsHome(planned) === cardsHome(settled) && positionKey(planned) === key) {
      const rest = renamePiles(plan.line.slice(played), planned, settled);
      return asWin(position, [...safeMoves, ...rest]);
    }
    if (played < plan.line.length) planned = afterMove(planned, plan.line[played]!);
  }
  return null;
}

/** The line with its count, if the engine agrees that it wins. */
export function asWin(position: Position, line: Move[]): Win | null {
  const count = countWinningLine(position, line);
  return count.ok ? { verdict: "winnable", line, moves: count.value } : null;
}

/** Rewrites a line for the same position with its piles in another order. */
function renamePiles(line: readonly Move[], written: Position, actual: Position): Move[] {
  const unpaired = pilesOf(actual);
  const names = new Map<Pile | Destination, Pile | Destination>([[HOME, HOME]]);
  for (const pile of pilesOf(written)) {
    const twin = unpaired.findIndex((other) => contents(actual, other) === contents(written, pile));
    names.set(pile, unpaired.splice(twin, 1)[0]!);
  }
  return line.map(({ from, to, count }) => ({
    from: names.get(from) as Pile,
    to: names.get(to) as Destination,
    count,
  }));
}

function contents(position: Position, pile: Pile): string {
  const kind = isColumn(pile) ? "column" : isCell(pile) ? "cell" : "foundation";
  return kind + cardsIn(position, pile).map(cardCode).join("");
}
