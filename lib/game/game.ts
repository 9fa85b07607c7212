import { automaticMoves, type AutoPlay, finishingMoves } from "@/lib/engine/autoplay";
import { type Move, moveFault } from "@/lib/engine/moves";
import { positionKey } from "@/lib/engine/position";
import { type Checked, ok, refused, type Result, unwrap } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/rules";
import { formatMove } from "@/lib/notation/moveText";
import { type Action, type GameLog, MAX_ACTIONS } from "./log";
import { type LogFault, replay } from "./replay";
import { oldestFirst } from "./stack";
import { applyAction, type GameState } from "./state";

/** A log beside its replayed state, so that an action costs the same however long the game. */
export interface Game {
  readonly log: GameLog;
  readonly state: GameState;
}

export type Command = "undo" | "redo" | "hint" | "restart" | "end";

export function openGame(log: GameLog): Result<Game, LogFault> {
  const state = replay(log);
  return state.ok ? ok({ log, state: state.value }) : state;
}

export function runCommand(game: Game, command: Command, at: number): Checked<Game> {
  return append(game, [{ at, do: command }]);
}

/** Writes the player's move, and the automatic moves that it sets off. */
export function makeMove(game: Game, move: Move, at: number, autoPlay: AutoPlay): Checked<Game> {
  // Move text leaves most lengths out, so a wrong one has to be caught before it is written.
  const fault = moveFault(game.state.position, move);
  if (fault) return refused(fault);
  const moved = append(game, [{ at, do: formatMove(game.state.position, move) }]);
  if (!moved.ok) return moved;
  const { position, pulledBack } = moved.value.state;
  return appendAutomatic(moved.value, automaticMoves(position, autoPlay, pulledBack), at);
}

export function finish(game: Game, at: number): Checked<Game> {
  const moves = finishingMoves(game.state.position);
  return moves ? appendAutomatic(game, moves, at) : refused(t.phrase("cannot-finish"));
}

/** A hint is charged once for the same position. */
export function chargeHint(game: Game, at: number): Checked<Game> {
  const key = positionKey(game.state.position);
  const paid = oldestFirst(game.state.hintedPositions).some((seen) => positionKey(seen) === key);
  return paid ? ok(game) : runCommand(game, "hint", at);
}

/** Undoes several turns for the price of one hint, which pays for the move shown there too. */
export function retreat(game: Game, turns: number, at: number): Checked<Game> {
  const undos = Array<Action>(turns).fill({ at, do: "undo", free: true });
  return append(game, [...undos, { at, do: "hint" }]);
}

/** The game that playing a whole line makes, one move every `paceMs`. */
export function playLine(game: Game, line: readonly Move[], paceMs: number): Game {
  return line.reduce(
    (played, move, index) =>
      unwrap(makeMove(played, move, game.state.timeMs + index * paceMs, "off")),
    game,
  );
}

function appendAutomatic(game: Game, moves: readonly Move[], at: number): Checked<Game> {
  const { position } = game.state;
  // A foundation move's text is the same in any position.
  return append(
    game,
    moves.map((move) => ({ at, do: formatMove(position, move), auto: true })),
  );
}

function append(game: Game, actions: readonly Action[]): Checked<Game> {
  // The last place is kept for "end", so that a full log can still be finished.
  const room = actions[0]?.do === "end" ? MAX_ACTIONS : MAX_ACTIONS - 1;
  if (game.log.actions.length + actions.length > room) {
    return refused(t.phrase("log-full", { limit: MAX_ACTIONS }));
  }
  let { state } = game;
  for (const action of actions) {
    const next = applyAction(state, action);
    if (!next.ok) return next;
    state = next.value;
  }
  return ok({ log: { ...game.log, actions: [...game.log.actions, ...actions] }, state });
}
