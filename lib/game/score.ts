import { cardsHome } from "@/lib/engine/position";
import type { Rules } from "@/lib/engine/rules";
import type { GameState } from "./state";

const BONUS_SECONDS = 600;
const BONUS_MOVES = 150;
const CELL_MULTIPLIERS: Partial<Record<Rules["cells"], number>> = { 3: 1.5, 2: 2 };
const SUIT_MULTIPLIERS = { 4: 1, 2: 0.75, 1: 0.5 };

export interface ScoreLine {
  readonly label: string;
  readonly points: number;
}

/** The figures of a game that results, statistics and leaderboards all show. */
export interface Outcome {
  readonly won: boolean;
  readonly score: number;
  readonly moves: number;
  readonly timeMs: number;
  readonly hints: number;
}

export function outcomeOf(state: GameState): Outcome {
  const { moves, timeMs, hints } = state;
  return { won: state.status === "won", score: scoreOf(state), moves, timeMs, hints };
}

export function scoreOf(state: GameState): number {
  const total = scoreLines(state).reduce((sum, line) => sum + line.points, 0);
  return Math.max(0, Math.floor(total));
}

/** Arcade's lines can hold eighths of a point: only the total is rounded. */
export function scoreLines(state: GameState): ScoreLine[] {
  const lines = state.start.rules.mode === "classic" ? classicLines(state) : arcadeLines(state);
  return lines.filter((line) => line.points !== 0);
}

export function arcadeMultiplier(rules: Rules): number {
  return (CELL_MULTIPLIERS[rules.cells] ?? 1) * SUIT_MULTIPLIERS[rules.suits];
}

function classicLines(state: GameState): ScoreLine[] {
  const home = cardsHome(state.position);
  return [
    { label: `Cards up (${home})`, points: 10 * home },
    ...(state.status === "won" ? [{ label: "Win", points: 500 }, ...paceLines(state, 1, 4)] : []),
    { label: `Hints (${state.hints})`, points: -40 * state.hints },
  ];
}

function arcadeLines(state: GameState): ScoreLine[] {
  const multiplier = arcadeMultiplier(state.start.rules);
  const unaided = state.hints === 0 && state.undos === 0;
  const winLines = [
    ...paceLines(state, 2 * multiplier, 10 * multiplier),
    { label: "No hint, no undo", points: unaided ? 500 * multiplier : 0 },
  ];
  return [
    { label: "Cards and streaks", points: 50 * multiplier * state.streakTotal },
    ...(state.status === "won" ? winLines : []),
    { label: `Undos (${state.undos})`, points: -25 * state.undos },
    { label: `Hints (${state.hints})`, points: -50 * state.hints },
    { label: `Pull-backs (${state.pullBacks})`, points: -30 * state.pullBacks },
  ];
}

function paceLines(state: GameState, perSecond: number, perMove: number): ScoreLine[] {
  const seconds = Math.max(0, BONUS_SECONDS - Math.floor(state.timeMs / 1000));
  const moves = Math.max(0, BONUS_MOVES - state.moves);
  return [
    { label: `Time (${seconds} s under ${BONUS_SECONDS})`, points: perSecond * seconds },
    { label: `Moves (${moves} under ${BONUS_MOVES})`, points: perMove * moves },
  ];
}
