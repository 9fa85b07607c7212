import { fail, ok, type Result } from "@/lib/engine/result";
import { type GameLog, startingPosition } from "./log";
import { applyAction, type GameState, initialState } from "./state";

export interface LogFault {
  /** The illegal action's index, from 0; null when the deal is at fault. */
  readonly index: number | null;
  readonly message: string;
}

/** Plays a log through the rules. `visit` sees the deal's state, then the one after each action. */
export function replay(
  log: GameLog,
  visit?: (state: GameState) => void,
): Result<GameState, LogFault> {
  const start = startingPosition(log.deal, log.rules);
  if (!start.ok) return fail({ index: null, message: `The deal is not valid. ${start.error}` });

  let state = initialState(log.kind, start.value);
  visit?.(state);
  for (const [index, action] of log.actions.entries()) {
    const next = applyAction(state, action);
    if (!next.ok) return fail({ index, message: `Action ${index} (${action.do}): ${next.error}` });
    state = next.value;
    visit?.(state);
  }
  return ok(state);
}
