import type { AutoPlay } from "@/lib/engine/autoplay";
import type { Card } from "@/lib/engine/card";
import type { Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import type { GameState } from "@/lib/game/state";
import type { GameSession } from "@/lib/session/session";
import { type Plan, resumePlan, type Solution } from "@/lib/solver/lines";
import type { Naming } from "@/lib/table/describe";

/** A text that names cards: by their signs to be read, or in full to be heard. */
export type Words = (name: Naming) => string;

export interface Ruling {
  /** "failed" is the solver's failure, and no fault of the player's. */
  readonly verdict: "open" | "solved" | "missed" | "failed";
  readonly words: Words;
  /** The cards that it speaks of, to be lit. */
  readonly marked?: readonly Card[];
}

/** A lesson's step or a puzzle: a position, and a judge of each move from it. */
export interface Exercise {
  readonly start: Position;
  readonly autoPlay: AutoPlay;
  readonly task: Ruling;
  readonly judge: (state: GameState) => Ruling | Promise<Ruling>;
  /** The moves that a hint leads along. Null where there are none. */
  readonly line: (state: GameState) => Move[] | null | Promise<Move[] | null>;
}

/** Keeps to one winning line while the player does: fresh searches could undo each other for ever. */
export function hintLine(search: (position: Position) => Promise<Solution>): Exercise["line"] {
  let plan: Plan | undefined;
  return async ({ position }) => {
    const found = (plan && resumePlan(plan, position)) ?? (await search(position));
    if (found.verdict !== "winnable") return null;
    plan = { start: position, line: found.line };
    return found.line;
  };
}

/** Has each move judged, in order however fast they come. A verdict freezes the table. */
export function referee(
  session: GameSession,
  exercise: Exercise,
  onRuling: (ruling: Ruling) => void,
  onFailure: Words,
): () => void {
  let judged = Promise.resolve();
  return session.subscribe(({ type, after }) => {
    if (type !== "moved") return;
    judged = judged.then(async () => {
      if (session.snapshot.frozen) return;
      const ruling = await Promise.resolve(exercise.judge(after.game.state)).catch((): Ruling => ({
        verdict: "failed",
        words: onFailure,
      }));
      if (ruling.verdict !== "open") session.freeze();
      onRuling(ruling);
    });
  });
}
