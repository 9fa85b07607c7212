import { loadCalendar } from "@/lib/client/daily/days";
import { forgetPlayer } from "@/lib/client/network/player";
import type { Level } from "@/lib/engine/rules";
import type { GameLog } from "@/lib/game/log";
import { replay } from "@/lib/game/replay";
import { type Bests, bestsOf, dailyAttempts, dailyStreakOf, type Streak } from "@/lib/game/stats";
import { bestsKey, type GameSummary, summarize } from "@/lib/game/statsSummary";
import { announceChange } from "./changes";
import { eraseDatabase, transact, type Transaction } from "./database";
import { localKeys, writeLocal } from "./localText";
import { dropPendingSaves } from "./pendingSaves";
import { readSlot, type SavedGame, type Slot } from "./slots";
import { isHistoryEntry } from "./tables";

interface AddOptions {
  /** Whether the account's history has these games already. */
  readonly synced?: boolean;
  readonly pars?: ReadonlyMap<string, number | null>;
  /** False when more batches follow, so that open pages read the history only once. */
  readonly announce?: boolean;
}

export interface Added {
  readonly added: number;
  /** Already here. A finished log never changes, so the copy that was here stays. */
  readonly known: number;
  /** Illegal or unfinished. */
  readonly rejected: number;
}

export function allSummaries(): Promise<GameSummary[]> {
  return transact((transaction) => transaction.history());
}

/** Null before the first win. Leave out a game's id to tell whether that game set a new best. */
export async function personalBests(key: Level | "daily", without?: string): Promise<Bests | null> {
  const games = await transact((transaction) =>
    transaction.historyWhere("bestsKey", bestsKey(key)),
  );
  const counted = key === "daily" ? [...dailyAttempts(games).values()] : games;
  return bestsOf(counted.filter(({ id }) => id !== without));
}

export function finishedGame(id: string): Promise<SavedGame | null> {
  return transact((transaction) => readFinished(transaction, id));
}

/** The player's one attempt at a day's daily, once it is won or given up. */
export function finishedDaily(date: string): Promise<SavedGame | null> {
  return transact((transaction) => readFinishedDaily(transaction, date));
}

export async function dailyStreak(): Promise<Streak> {
  const attempts = await transact(readDailyAttempts);
  if (attempts.size === 0) return { current: 0, longest: 0 };
  const { today, hadDeal } = await loadCalendar();
  return dailyStreakOf(attempts, today, hadDeal);
}

/** Replays each log, and adds those that are new. */
export async function addFinishedGames(
  logs: readonly GameLog[],
  { synced = false, pars, announce = true }: AddOptions = {},
): Promise<Added> {
  const games = logs.flatMap((log) => {
    const state = replay(log);
    if (!state.ok || state.value.status === "playing") return [];
    return { log, summary: summarize(log, state.value, pars?.get(log.id) ?? null) };
  });
  const added = await transact(async (transaction) => {
    const stored = await Promise.all(games.map(({ log }) => transaction.get("history", log.id)));
    const fresh = new Set<string>();
    for (const [index, { log, summary }] of games.entries()) {
      const known = isHistoryEntry(stored[index]) ? stored[index] : null;
      if (known && synced) transaction.put("history", log.id, { ...known, synced: 1 });
      if (known || fresh.has(log.id)) continue;
      fresh.add(log.id);
      transaction.put("logs", log.id, log);
      transaction.put("history", log.id, { ...summary, synced: synced ? 1 : 0 });
    }
    for (const slot of (await transaction.all("slots")).keys() as Iterable<Slot>) {
      const playing = await readSlot(transaction, slot);
      if (playing && fresh.has(playing.log.id)) transaction.delete("slots", slot);
    }
    return fresh.size;
  });
  if (added > 0 && announce) announceChange();
  return { added, known: games.length - added, rejected: logs.length - games.length };
}

/** Removes every game and everything about the player. Settings stay. */
export async function clearDevice(): Promise<void> {
  dropPendingSaves();
  await eraseDatabase();
  for (const key of localKeys("clock.")) writeLocal(key, null);
  forgetPlayer();
  announceChange();
}

export async function readFinished(
  transaction: Transaction,
  id: string,
): Promise<SavedGame | null> {
  const entry = await transaction.get("history", id);
  const log = entry && (await transaction.get("logs", id));
  return log ? { log, clockMs: entry.timeMs, par: entry.par } : null;
}

export async function readFinishedDaily(
  transaction: Transaction,
  date: string,
): Promise<SavedGame | null> {
  const attempt = (await readDailyAttempts(transaction)).get(date);
  return attempt ? readFinished(transaction, attempt.id) : null;
}

async function readDailyAttempts(transaction: Transaction): Promise<Map<string, GameSummary>> {
  return dailyAttempts(await transaction.historyWhere("bestsKey", bestsKey("daily")));
}
