import { useEffect, useEffectEvent, useState } from "react";
import { catchUp } from "@/components/table/afterPaint";
import { runSolver } from "@/lib/client/solver";
import type { Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { oldestFirst } from "@/lib/game/stack";
import type { GameState } from "@/lib/game/state";

const FIRST_BUDGET_MS = 2500;
const RETREAT_BUDGET_MS = 8000;

export type Advice =
  | { readonly type: "thinking"; readonly budgetMs: number }
  | { readonly type: "move"; readonly move: Move }
  /** `undos` leads back to the last position proven winnable, if there is one. */
  | { readonly type: "lost"; readonly undos: number | null }
  | { readonly type: "undecided"; readonly budgetMs: number }
  | { readonly type: "failed" };

interface Hinting {
  advice: Advice | null;
  /** Asks about the present position, or about the one that the game is about to be in. */
  ask: (position?: Position) => void;
  dismiss: () => void;
}

/** Advice belongs to one position: a move drops it, and stops the thinking. */
export function useHint(state: GameState, onMoveShown: (move: Move) => void): Hinting {
  const [asked, setAsked] = useState<{ position: Position; advice: Advice } | null>(null);
  const isCurrent = asked?.position === state.position && state.status === "playing";
  if (asked && !isCurrent) setAsked(null);
  const advice = isCurrent ? asked.advice : null;

  const think = useEffectEvent((budgetMs: number, signal: AbortSignal) =>
    advise(state, budgetMs, signal),
  );
  const show = useEffectEvent((position: Position, answer: Advice) => {
    if (position !== state.position) return;
    setAsked({ position, advice: answer });
    if (answer.type === "move") onMoveShown(answer.move);
  });

  useEffect(() => {
    if (asked?.advice.type !== "thinking") return;
    const thinking = new AbortController();
    void think(asked.advice.budgetMs, thinking.signal)
      .catch((): Advice => ({ type: "failed" }))
      .then((answer) => {
        // A move that React has yet to hear of makes the answer an old one.
        catchUp();
        if (!thinking.signal.aborted) show(asked.position, answer);
      });
    return () => thinking.abort();
  }, [asked]);

  function ask(position = state.position): void {
    if (advice?.type === "thinking") return;
    const budgetMs = advice?.type === "undecided" ? advice.budgetMs * 4 : FIRST_BUDGET_MS;
    setAsked({ position, advice: { type: "thinking", budgetMs } });
  }
  return { advice, ask, dismiss: () => setAsked(null) };
}

async function advise(state: GameState, budgetMs: number, signal: AbortSignal): Promise<Advice> {
  const hint = await runSolver("hint", { position: state.position, budgetMs }, { signal });
  if (hint.verdict === "winnable") return { type: "move", move: hint.move };
  if (hint.verdict === "unknown") return { type: "undecided", budgetMs };

  const positions = oldestFirst(state.done).map((step) => step.before.position);
  if (positions.length === 0) return { type: "lost", undos: null };
  const input = { positions, budgetMs: RETREAT_BUDGET_MS };
  const { index } = await runSolver("lastWinnable", input, { signal });
  return { type: "lost", undos: index === null ? null : positions.length - index };
}
