import { type DailyFault, isOpen, loadDaily } from "@/lib/client/daily/daily";
import { serverNow } from "@/lib/client/network/serverClock";
import { newId } from "@/lib/client/newId";
import { finishedDaily } from "@/lib/client/storage/history";
import { readLocal, writeLocal } from "@/lib/client/storage/localText";
import {
  loadSavedGames,
  type SavedGame,
  type Slot,
  unfinishedPractice,
} from "@/lib/client/storage/savedGames";
import { unwrap } from "@/lib/engine/result";
import { type Level, STANDARD_RULES } from "@/lib/engine/rules";
import {
  type Deal,
  type GameKind,
  type GameLog,
  rankedDate,
  startingPosition,
} from "@/lib/game/log";
import { NO_PAR, parOf } from "@/lib/game/par";
import { dealLink, type GameRequest } from "@/lib/table/gameLink";

/** Why the game on the table is not the one that was asked for. */
export type Obstacle =
  | { readonly type: DailyFault | "no-solver" }
  | { readonly type: "open-daily" | "day-done"; readonly date: string }
  | { readonly type: "unwinnable" | "unknown"; readonly deal: Deal; readonly level: Level };

type SavedGames = ReadonlyMap<Slot, SavedGame>;

/** Names the game that the home page resumes. */
const LAST_SLOT = "lastSlot";

/** The game asked for: one in progress, or else a fresh and proven one. Null if it names none. */
export async function findGame(request: GameRequest): Promise<SavedGame | Obstacle | null> {
  const saved = await loadSavedGames();
  switch (request.type) {
    case "resume":
      return ifBegun(await lastGameInProgress());
    case "saved":
      return unfinishedPractice(saved).find(({ log }) => log.id === request.id) ?? null;
    case "practice":
      return ifBegun(saved.get("practice")) ?? findGame({ type: "new", level: request.level });
    case "daily":
      return findDaily(saved, request.date);
    case "fresh": {
      const game = newGame("practice", request.deal, request.level);
      return { ...game, log: { ...game.log, id: request.id } };
    }
    case "new": {
      const { level, after } = request;
      const { nextWinnableNumber, takeWinnableNumber } = await import("./dealer");
      const number = await (after ? nextWinnableNumber(after, level) : takeWinnableNumber(level));
      return newGame("practice", { number }, level);
    }
    case "deal": {
      const { deal, level, anyway } = request;
      const inProgress = practiceOf(saved, deal, level);
      if (inProgress) return inProgress;
      const position = unwrap(startingPosition(deal, level));
      const date =
        "board" in deal &&
        (await (await import("@/lib/client/daily/dailyLock")).lockedDaily(position));
      if (date) return { type: "open-daily", date };
      const verdict = anyway ? "winnable" : await (await import("./dealer")).verdictOn(position);
      return verdict === "winnable"
        ? newGame("practice", deal, level)
        : { type: verdict, deal, level };
    }
  }
}

export function newGame(
  kind: GameKind,
  deal: Deal,
  { mode, cells, suits }: Level,
  par = NO_PAR,
): SavedGame {
  const [startedAt, rules] = [new Date(serverNow()).toISOString(), { mode, cells, suits }];
  const log: GameLog = { version: 1, id: newId(), kind, startedAt, rules, deal, actions: [] };
  return { log, clockMs: 0, ...parOf(par) };
}

export function slotOf(log: GameLog): Slot {
  const date = rankedDate(log);
  return date ? `daily:${date}` : "practice";
}

export function rememberSlot(slot: Slot): void {
  writeLocal(LAST_SLOT, slot);
}

export async function lastGameInProgress(): Promise<SavedGame | undefined> {
  return (await loadSavedGames()).get(readLocal(LAST_SLOT) as Slot);
}

async function findDaily(saved: SavedGames, date?: string): Promise<SavedGame | Obstacle> {
  const daily = await loadDaily(date);
  const shelved = saved.get(`daily:${daily.ok ? daily.value.date : date}`);
  if (shelved) return shelved;
  if (!daily.ok) return { type: daily.error };

  const deal = { daily: daily.value.date, board: daily.value.board };
  const counts = isOpen(daily.value) && !(await finishedDaily(deal.daily));
  if (counts) return newGame("daily", deal, STANDARD_RULES, daily.value);
  return (
    practiceOf(saved, deal, STANDARD_RULES) ??
    newGame("practice", deal, STANDARD_RULES, daily.value)
  );
}

function practiceOf(saved: SavedGames, deal: Deal, level: Level): SavedGame | undefined {
  const link = dealLink(deal, level);
  return [saved.get("practice"), ...unfinishedPractice(saved)].find(
    (game) => game && dealLink(game.log.deal, game.log.rules) === link,
  );
}

function ifBegun(game: SavedGame | undefined): SavedGame | null {
  return game?.log.actions.length ? game : null;
}
