import { afterMove, changesPosition, legalMoves, type Move, runLength } from "@/lib/engine/moves";
import { HOME, isFoundation } from "@/lib/engine/pile";
import { cardsIn, isWon, type Position, positionKey } from "@/lib/engine/position";

export interface DeadEnd {
  readonly kind: "none" | "no-moves" | "no-useful-moves";
  readonly pullBackPossible: boolean;
}

/** With more ways than this to rearrange the cards, the player is not told that they are stuck. */
const MAX_POSITIONS = 64;

export function deadEnd(position: Position): DeadEnd {
  const moves = realMoves(position);
  const pullBackPossible = moves.some(({ from }) => isFoundation(from));
  if (isWon(position)) return { kind: "none", pullBackPossible };
  if (moves.length === 0) return { kind: "no-moves", pullBackPossible };
  return { kind: goesInCircles(position) ? "no-useful-moves" : "none", pullBackPossible };
}

function realMoves(position: Position): Move[] {
  return legalMoves(position).filter((move) => changesPosition(position, move));
}

/** Whether no series of moves, pull-backs aside, leads to any progress. */
function goesInCircles(start: Position): boolean {
  const reached = new Map([[positionKey(start), start]]);
  for (const position of reached.values()) {
    const moves = realMoves(position).filter(({ from }) => !isFoundation(from));
    if (moves.some((move) => makesProgress(position, move))) return false;
    for (const next of moves.map((move) => afterMove(position, move))) {
      reached.set(positionKey(next), next);
    }
    if (reached.size > MAX_POSITIONS) return false;
  }
  return true;
}

/** A card goes home, or a card is uncovered that was not part of the run above it. */
function makesProgress(position: Position, { from, to, count }: Move): boolean {
  const uncovers = count === runLength(position, from) && count < cardsIn(position, from).length;
  return to === HOME || uncovers;
}
