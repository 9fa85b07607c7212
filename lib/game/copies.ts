// Copies of one game in progress, as an account keeps them for its devices.
import { afterMove, type Move } from "@/lib/engine/moves";
import { unwrap } from "@/lib/engine/result";
import { formatMove } from "@/lib/notation/moveText";
import { chargeHint, type Game, openGame } from "./game";
import { type Action, continues, type GameLog, MAX_ACTIONS, rankedDate } from "./log";
import type { Par } from "./par";
import { oldestFirst } from "./stack";
import { applyAction, type GameState, type Turn } from "./state";

export interface CopyInPlay extends Par {
  readonly log: GameLog;
  readonly clockMs: number;
  /** When its last action was made, in milliseconds since 1970. */
  readonly playedAt: number;
  /** Whether another copy was chosen over it, or finished. */
  readonly gaveWay?: boolean;
}

/** What all copies of a game share. A player has one attempt at a daily, whatever its ids. */
export function gameKey(log: GameLog): string {
  return rankedDate(log) ?? log.id;
}

export function isSameLog(one: GameLog, other: GameLog): boolean {
  return one.actions.length === other.actions.length && continues(one, other);
}

/**
 * Adds a copy to those of which none continues another. The same array comes back if it brings no
 * news, and so does each copy that is unchanged. Its `gaveWay`, if it has one, is a player's choice.
 */
export function addCopy(copies: readonly CopyInPlay[], arrived: CopyInPlay): readonly CopyInPlay[] {
  const covering = copies.filter(({ log }) => continues(log, arrived.log));
  const held = covering.find(({ gaveWay }) => !gaveWay) ?? covering[0];
  if (!held) return [...copies.filter(({ log }) => !continues(arrived.log, log)), arrived];

  const isSame = isSameLog(held.log, arrived.log);
  const clockMs = isSame ? Math.max(held.clockMs, arrived.clockMs) : held.clockMs;
  // To choose a copy is to choose what became of it. To turn one down says nothing of later moves.
  const gaveWay = (isSame || !arrived.gaveWay ? arrived.gaveWay : undefined) ?? held.gaveWay;
  if (clockMs === held.clockMs && Boolean(gaveWay) === Boolean(held.gaveWay)) return copies;
  return copies.map((copy) => (copy === held ? { ...held, clockMs, gaveWay } : copy));
}

/**
 * One game with the cards of `chosen` and the cost of both: `other` is played, then undone to where
 * the two parted, and then `chosen` is played. If no log can hold that, the longer one is the game.
 */
export function joinCopies(other: CopyInPlay, chosen: CopyInPlay): CopyInPlay {
  const { actions } = chosen.log;
  const shared = sharedLength(other.log.actions, actions);
  const delayMs = other.clockMs - (actions[shared - 1]?.at ?? 0);
  const parting = unwrap(openGame({ ...chosen.log, actions: actions.slice(0, shared) })).state;

  const added: Action[] = [];
  let { state } = unwrap(openGame(other.log));
  function add(...more: Action[]): void {
    added.push(...more);
    for (const action of more) state = unwrap(applyAction(state, action));
  }

  const [left, wanted] = [oldestFirst(state.done), oldestFirst(parting.done)];
  const kept = sharedLength(left.map(movesOf), wanted.map(movesOf));
  add(...left.slice(kept).map(() => ({ at: other.clockMs, do: "undo" })));
  for (const turn of wanted.slice(kept)) add(...actionsOf(turn, other.clockMs));

  let own = parting;
  for (const [index, action] of actions.entries()) {
    if (index < shared) continue;
    const at = action.at + delayMs;
    const isPaid = action.do === "hint" && !actions[index - 1]?.free && isHinted(other.log, state);
    // What `chosen` had undone before they parted is no longer there to redo.
    if (action.do === "redo") add(...actionsOf(own.undone!.top, at));
    else if (!isPaid) add({ ...action, at });
    own = unwrap(applyAction(own, action));
  }

  const log = { ...other.log, actions: [...other.log.actions, ...added] };
  if (log.actions.length < MAX_ACTIONS)
    return { ...chosen, log, clockMs: chosen.clockMs + delayMs };
  return actions.length > other.log.actions.length ? chosen : other;
}

function isHinted(log: GameLog, state: GameState): boolean {
  const game: Game = { log: { ...log, actions: [] }, state };
  return unwrap(chargeHint(game, state.timeMs)) === game;
}

function sharedLength<T>(one: readonly T[], other: readonly T[]): number {
  const differs = one.findIndex((it, at) => JSON.stringify(it) !== JSON.stringify(other[at]));
  return differs < 0 ? one.length : differs;
}

function movesOf({ moves }: Turn): readonly Move[] {
  return moves;
}

function actionsOf({ moves, before }: Turn, at: number): Action[] {
  let { position } = before;
  return moves.map((move, index) => {
    const text = formatMove(position, move);
    position = afterMove(position, move);
    return { at, do: text, ...(index > 0 && { auto: true }) };
  });
}
