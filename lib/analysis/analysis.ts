import type { Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { oldestFirst } from "@/lib/game/stack";
import type { GameState } from "@/lib/game/state";
import type { DeadEnd } from "@/lib/solver/deadEnd";
import type { Pool } from "@/lib/solver/pool";

export type { DeadEnd };

const RETREAT_BUDGET_MS = 8000;
const PAR_BUDGET_MS = 1000;

export type Advice =
  | { readonly type: "move"; readonly move: Move }
  /** `undos` leads back to the last position proven winnable, if there is one. */
  | { readonly type: "lost"; readonly undos: number | null }
  | { readonly type: "undecided" };

/** Answers questions about positions. Aborting one rejects it with an AbortError. */
export class Analysis {
  constructor(private readonly run: Pool["run"]) {}

  async advise(state: GameState, budgetMs: number, signal: AbortSignal): Promise<Advice> {
    const hint = await this.run("hint", { position: state.position, budgetMs }, { signal });
    if (hint.verdict === "winnable") return { type: "move", move: hint.move };
    if (hint.verdict === "unknown") return { type: "undecided" };

    const positions = oldestFirst(state.done).map((turn) => turn.before.position);
    if (positions.length === 0) return { type: "lost", undos: null };
    const input = { positions, budgetMs: RETREAT_BUDGET_MS };
    const { index } = await this.run("lastWinnable", input, { signal });
    return { type: "lost", undos: index === null ? null : positions.length - index };
  }

  deadEnd(position: Position, signal: AbortSignal): Promise<DeadEnd> {
    return this.run("deadEnd", { position }, { signal });
  }

  /** The count of the shortest line that a brief search finds. */
  async par(position: Position, signal: AbortSignal): Promise<number | null> {
    const input = { position, shortest: true, budgetMs: PAR_BUDGET_MS };
    const solution = await this.run("solve", input, { signal });
    return solution.verdict === "winnable" ? solution.moves : null;
  }
}
