import { fail, type Fault, ok, refused, type Result } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/rules";
import { type GameLog, startingPosition } from "./log";
import { applyAction, type GameState, initialState } from "./state";

export interface LogFault {
  /** The illegal action's index, from 0; null when the deal is at fault. */
  readonly index: number | null;
  readonly message: string;
  readonly fault: Fault;
}

/** Plays a log through the rules. `visit` sees the deal's state, then the one after each action. */
export function replay(
  log: GameLog,
  visit?: (state: GameState) => void,
): Result<GameState, LogFault> {
  const start = startingPosition(log.deal, log.rules);
  if (!start.ok) return illegal(null, t.phrase("illegal-deal", { cause: start.fault }));

  let state = initialState(log.kind, start.value);
  visit?.(state);
  for (const [index, action] of log.actions.entries()) {
    const next = applyAction(state, action);
    if (!next.ok) {
      const values = { index, action: action.do, cause: next.fault };
      return illegal(index, t.phrase("illegal-action", values));
    }
    state = next.value;
    visit?.(state);
  }
  return ok(state);
}

function illegal(index: number | null, fault: Fault): Result<never, LogFault> {
  return fail({ index, message: refused(fault).error, fault });
}
