import type { Batch } from "@/lib/api/race";
import { fail, ok, type Result } from "@/lib/engine/result";
import type { Game } from "@/lib/game/game";
import { type Action, MAX_ACTIONS } from "@/lib/game/log";
import { applyAction, type GameState } from "@/lib/game/state";
import { counted } from "@/lib/game/wording";
import { Refusal } from "@/lib/server/refusal";

type Verdict = Result<Game, Refusal>;

/** The game after a batch, which is taken whole or not at all. Actions sent before are passed over. */
export function judge(game: Game, { first, actions }: Batch): Verdict {
  const known = game.log.actions;
  const refuse = (status: number, code: string, message: string, index?: number): Verdict =>
    fail(new Refusal(status, code, message, { fields: { index, received: known.length } }));

  if (first > known.length) {
    const message = `This batch begins at action ${first}, but the server has only ${counted(known.length, "action")}.`;
    return refuse(409, "missing-actions", message);
  }
  let { state } = game;
  for (const [offset, action] of actions.entries()) {
    const index = first + offset;
    const earlier = known[index];
    if (earlier) {
      if (isSame(action, earlier)) continue;
      return refuse(409, "log-differs", `Action ${index} differs from the one sent before.`, index);
    }
    const next = applyInRace(state, action, index);
    if (!next.ok) {
      return refuse(422, "illegal-log", `Action ${index} (${action.do}): ${next.error}.`, index);
    }
    state = next.value;
  }
  const fresh = actions.slice(known.length - first);
  return ok({ log: { ...game.log, actions: [...known, ...fresh] }, state });
}

function applyInRace(state: GameState, action: Action, index: number): Result<GameState> {
  // The last place is kept for "end", so that a full log can still be finished.
  if (index >= MAX_ACTIONS - 1 && action.do !== "end") {
    return fail(`A log has at most ${counted(MAX_ACTIONS, "action")}`);
  }
  return applyAction(state, action);
}

function isSame(a: Action, b: Action): boolean {
  return a.at === b.at && a.do === b.do && a.auto === b.auto;
}
