import type { Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { type Checked, type Fault, ok } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";
import { type PastedPosition, readPastedPosition } from "./pastedBoard";
import { playSolution } from "./solutionPlay";
import { readSolutions } from "./solutionText";

export interface PastedGame extends PastedPosition {
  /** Replays the moves that came with the position, if any did, from it or from another layout. */
  readonly check?: (from?: Position) => Checked<Move[]>;
}

/** Reads a text that may be a position, a deal number, or any number of solutions. */
export function readPastedGames(text: string, rules: Rules): Checked<PastedGame[]> {
  const pasted = readPastedPosition(text, rules);
  const solutions = readSolutions(text, rules);
  if (solutions.ok && (!pasted.ok || solutions.value.some(({ moves }) => moves.length > 0))) {
    return ok(
      solutions.value.map(({ start, number, moves, notes, doubt }) => ({
        position: start,
        number: number ?? undefined,
        notes,
        doubt,
        check: moves.length > 0 ? (from = start) => playSolution(from, moves) : undefined,
      })),
    );
  }
  if (pasted.ok) return ok([pasted.value]);
  // The solution reader names a line only when it has found moves or a board.
  return !solutions.ok && blamesLine(solutions.fault) && !blamesLine(pasted.fault)
    ? solutions
    : pasted;
}

function blamesLine({ code, values }: Fault): boolean {
  return code === "two-faults" ? blamesLine(values!.first as Fault) : values?.line !== undefined;
}
