import { type Card, suitsInPlay } from "@/lib/engine/card";
import { moveCost } from "@/lib/engine/line";
import { afterMove, type Move } from "@/lib/engine/moves";
import { HOME, isFoundation } from "@/lib/engine/pile";
import { isWon, type Position, topCard } from "@/lib/engine/position";
import { type Checked, ok, refused } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/rules";
import { parseMove } from "@/lib/notation/moveText";
import { KINDS } from "./kinds";
import type { Action, GameKind } from "./log";
import { push, type Stack } from "./stack";

const MAX_STREAK = 5;

/** Everything that an undo puts back. */
export interface Frame {
  readonly position: Position;
  /** The count of the moves that lead here from the deal. */
  readonly lineCount: number;
  readonly streak: number;
  /** The sum of the streaks at which cards reached a new highest rank. */
  readonly streakTotal: number;
  readonly highestRanks: readonly number[];
  /** Auto-play leaves these alone. */
  readonly pulledBack: readonly Card[];
}

/** A move with the automatic moves that followed it: what one undo takes back. */
export interface Turn {
  readonly moves: readonly Move[];
  readonly before: Frame;
  readonly after: Frame;
  /** How many hints had been charged when it was played. */
  readonly hints: number;
}

/** @deprecated The released name of `Turn`. */
export type Step = Turn;

export interface GameState extends Frame {
  readonly kind: GameKind;
  readonly status: "playing" | "won" | "ended";
  readonly start: Position;
  readonly done: Stack<Turn>;
  readonly undone: Stack<Turn>;
  /** The move count that is shown and scored. */
  readonly moves: number;
  readonly timeMs: number;
  readonly hints: number;
  readonly hintedPositions: Stack<Position>;
  /** Those that are charged: the way back that a hint shows has none. */
  readonly undos: number;
  readonly pullBacks: number;
}

export function initialState(kind: GameKind, start: Position): GameState {
  return {
    ...firstFrame(start),
    kind,
    status: isWon(start) ? "won" : "playing",
    start,
    done: null,
    undone: null,
    moves: 0,
    timeMs: 0,
    hints: 0,
    hintedPositions: null,
    undos: 0,
    pullBacks: 0,
  };
}

/** The one place where an action takes effect, or is refused. It takes constant time. */
export function applyAction(previous: GameState, action: Action): Checked<GameState> {
  if (previous.status !== "playing") return refused(t.phrase("game-over"));
  if (action.at < previous.timeMs) return refused(t.phrase("clock-backwards"));
  if (action.auto && action.do[1] !== HOME) return refused(t.phrase("automatic-not-home"));

  const state = { ...previous, timeMs: action.at };
  switch (action.do) {
    case "undo":
      return undo(state, action.free === true);
    case "redo":
      return redo(state);
    case "hint":
      if (!KINDS[state.kind].hints) return refused(t.phrase("no-hints"));
      return ok({
        ...state,
        hints: state.hints + 1,
        hintedPositions: push(state.hintedPositions, state.position),
      });
    case "restart":
      if (KINDS[state.kind].restart !== "rewind") return refused(t.phrase("no-restart"));
      return ok({ ...state, ...firstFrame(state.start), done: null, undone: null });
    case "end":
      return ok({ ...state, status: "ended" });
    default: {
      const move = parseMove(state.position, action.do);
      return move.ok ? ok(playMove(state, move.value, action.auto === true)) : move;
    }
  }
}

function playMove(state: GameState, move: Move, automatic: boolean): GameState {
  const before = state.done?.top.after ?? firstFrame(state.start);
  const turn: Turn = { moves: [move], before, after: frameAfter(before, move), hints: state.hints };
  const next = { ...advance(state, turn), undone: null };
  if (!automatic || !state.done) return next;
  const { top, rest } = state.done;
  return { ...next, done: push(rest, { ...top, moves: [...top.moves, move], after: turn.after }) };
}

function undo(state: GameState, free: boolean): Checked<GameState> {
  if (!state.done) return refused(t.phrase("nothing-to-undo"));
  const { top, rest } = state.done;
  return ok({
    ...state,
    ...top.before,
    done: rest,
    undone: push(state.undone, top),
    moves: KINDS[state.kind].undoRefunds ? top.before.lineCount : state.moves,
    undos: state.undos + Number(!free),
  });
}

function redo(state: GameState): Checked<GameState> {
  if (!state.undone) return refused(t.phrase("nothing-to-redo"));
  const turn = { ...state.undone.top, hints: state.hints };
  return ok({ ...advance(state, turn), undone: state.undone.rest });
}

function advance(state: GameState, turn: Turn): GameState {
  return {
    ...state,
    ...turn.after,
    status: isWon(turn.after.position) ? "won" : "playing",
    done: push(state.done, turn),
    moves: state.moves + turn.after.lineCount - turn.before.lineCount,
    pullBacks: state.pullBacks + Number(isFoundation(turn.moves[0]!.from)),
  };
}

function firstFrame(position: Position): Frame {
  const highestRanks = ranksBySuit(position);
  return { position, lineCount: 0, streak: 0, streakTotal: 0, highestRanks, pulledBack: [] };
}

function frameAfter(frame: Frame, move: Move): Frame {
  const card = topCard(frame.position, move.from)!;
  const next = {
    ...frame,
    position: afterMove(frame.position, move),
    lineCount: frame.lineCount + moveCost(frame.position, move),
  };
  if (isFoundation(move.from))
    return { ...next, streak: 0, pulledBack: [...frame.pulledBack, card] };
  if (move.to !== HOME) return { ...next, streak: 0 };

  const pulledBack = frame.pulledBack.filter(({ id }) => id !== card.id);
  const highestRanks = ranksBySuit(next.position).map((rank, index) =>
    Math.max(rank, frame.highestRanks[index]!),
  );
  if (highestRanks.every((rank, index) => rank === frame.highestRanks[index])) {
    return { ...next, pulledBack };
  }
  const streak = Math.min(frame.streak + 1, MAX_STREAK);
  return {
    ...next,
    pulledBack,
    streak,
    streakTotal: frame.streakTotal + streak,
    highestRanks,
  };
}

/** Twin foundations go by height, not place, so that a card earns nothing by changing sides. */
function ranksBySuit({ rules, foundations }: Position): number[] {
  const ranks = foundations.map((cards) => cards.length);
  if (rules.suits === 4) return ranks;
  return suitsInPlay(rules.suits)
    .map((suit, index) => ({ suit, rank: ranks[index]! }))
    .sort((a, b) => a.suit.charCodeAt(0) - b.suit.charCodeAt(0) || a.rank - b.rank)
    .map(({ rank }) => rank);
}
