import { addDays } from "./calendar";
import { KINDS } from "./kinds";
import type { GameSummary } from "./statsSummary";

/** Each is the best of any win, so they may come from three different games. */
export interface Bests {
  readonly score: number;
  readonly timeMs: number;
  readonly moves: number;
}

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

/** The games that statistics count, oldest first. Practice left before a move is no loss. */
export function countedGames(games: readonly GameSummary[]): GameSummary[] {
  return games
    .filter((game) => game.begun || KINDS[game.kind].oneAttempt)
    .sort((a, b) => a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1));
}

export function bestsOf(games: readonly GameSummary[]): Bests | null {
  let bests: Bests | null = null;
  for (const game of games) {
    if (!game.won) continue;
    const before: Bests = bests ?? game;
    bests = {
      score: Math.max(before.score, game.score),
      timeMs: Math.min(before.timeMs, game.timeMs),
      moves: Math.min(before.moves, game.moves),
    };
  }
  return bests;
}

/** `results` are in the order of play. */
export function streakOf(results: readonly boolean[]): Streak {
  let [current, longest] = [0, 0];
  for (const won of results) {
    current = won ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}

/** Each day's one attempt: the one that the server accepted, or until that is known, the earliest. */
export function dailyAttempts(games: readonly GameSummary[]): Map<string, GameSummary> {
  const attempts = new Map<string, GameSummary>();
  for (const game of countedGames(games)) {
    const date = KINDS[game.kind].ranked ? game.deal : null;
    if (typeof date !== "string") continue;
    const earlier = attempts.get(date);
    if (!earlier || (game.accepted && !earlier.accepted)) attempts.set(date, game);
  }
  return attempts;
}

/**
 * Consecutive dailies won. A day with no deal breaks nothing, and neither does an unplayed day
 * whose board is still open: today's, and yesterday's.
 */
export function dailyStreakOf(
  attempts: ReadonlyMap<string, GameSummary>,
  today: string,
  hadDeal: (date: string) => boolean,
): Streak {
  const results: boolean[] = [];
  const firstOpen = addDays(today, -1);
  const dates = [...attempts.keys()].sort();
  for (const [index, date] of dates.entries()) {
    results.push(attempts.get(date)!.won);
    const next = dates[index + 1] ?? firstOpen;
    let day = addDays(date, 1);
    while (day < next && !hadDeal(day)) day = addDays(day, 1);
    if (day < next && day < firstOpen) results.push(false);
  }
  return streakOf(results);
}
