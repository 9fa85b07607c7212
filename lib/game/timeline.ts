import { moveCost } from "@/lib/engine/line";
import type { Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { ok, type Result, unwrap } from "@/lib/engine/result";
import { formatMove, parseMove } from "@/lib/notation/moveText";
import type { Action, GameLog } from "./log";
import { type LogFault, replay } from "./replay";
import { applyAction, type GameState, initialState } from "./state";

const LINE_PACE_MS = 1200;

/** Where a replay can stand: at the deal, or after an action and the automatic moves it set off. */
export interface Stop {
  readonly state: GameState;
  /** A move's text or a command; null at the deal. */
  readonly did: string | null;
  /** What was played to get here. None for a command, except a redo. */
  readonly moves: readonly Move[];
}

export function gameTimeline(log: GameLog): Result<Stop[], LogFault> {
  const states: GameState[] = [];
  const replayed = replay(log, (state) => states.push(state));
  return replayed.ok ? ok(stopsOf(states, log.actions)) : replayed;
}

/** A solver's line, with a stop for each counted move. */
export function lineTimeline(start: Position, line: readonly Move[]): Stop[] {
  const states = [initialState("practice", start)];
  const actions = line.map((move, index): Action => {
    const state = states.at(-1)!;
    const text = formatMove(state.position, move);
    const action: Action =
      index > 0 && moveCost(state.position, move) === 0
        ? { at: state.timeMs, do: text, auto: true }
        : { at: state.timeMs + LINE_PACE_MS, do: text };
    states.push(unwrap(applyAction(state, action)));
    return action;
  });
  return stopsOf(states, actions);
}

function stopsOf(states: readonly GameState[], actions: readonly Action[]): Stop[] {
  const stops: Stop[] = [{ state: states[0]!, did: null, moves: [] }];
  actions.forEach((action, index) => {
    const [before, state] = [states[index]!, states[index + 1]!];
    const move = parseMove(before.position, action.do);
    const moves = move.ok ? [move.value] : action.do === "redo" ? state.done!.top.moves : [];
    const last = stops.at(-1)!;
    if (action.auto && last.moves.length > 0) {
      stops[stops.length - 1] = { ...last, state, moves: [...last.moves, ...moves] };
    } else stops.push({ state, did: action.do, moves });
  });
  return stops;
}
