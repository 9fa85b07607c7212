import { serverNow } from "@/lib/client/network/serverClock";
import { newId } from "@/lib/client/newId";
import { readLocal, writeLocal } from "@/lib/client/storage/localText";
import {
  loadSavedGames,
  type SavedGame,
  saveGame,
  type Slot,
} from "@/lib/client/storage/savedGames";
import { unwrap } from "@/lib/engine/result";
import type { Level } from "@/lib/engine/rules";
import { type Game, openGame } from "@/lib/game/game";
import { dailyDate, type Deal, type GameLog } from "@/lib/game/log";
import { createClock, type GameClock } from "./gameClock";

/** The game on the table, with what is not in its log. */
export interface Sitting {
  readonly game: Game;
  readonly clock: GameClock;
  readonly par: number | null;
}

/** Names the game that the home page resumes. */
const LAST_SLOT = "lastSlot";

export async function lastGameInProgress(): Promise<SavedGame | undefined> {
  return (await loadSavedGames()).get(readLocal(LAST_SLOT) as Slot);
}

export function resumeSitting({ log, clockMs, par }: SavedGame): Sitting {
  return { game: unwrap(openGame(log)), clock: createClock(clockMs), par };
}

export function newSitting(
  kind: "practice" | "daily",
  deal: Deal,
  { mode, cells, suits }: Level,
  par: number | null,
): Sitting {
  const rules = { mode, cells, suits };
  const log: GameLog = {
    version: 1,
    id: newId(),
    kind,
    startedAt: isoNow(),
    rules,
    deal,
    actions: [],
  };
  return resumeSitting({ log, clockMs: 0, par });
}

/** Studying the deal is free: a game starts with its first action. */
export function startedNow(game: Game): Game {
  return { ...game, log: { ...game.log, startedAt: isoNow() } };
}

/** Resolves with another tab's version of the game, if that one got further. */
export async function saveSitting({ game, clock, par }: Sitting): Promise<SavedGame | null> {
  const { log } = game;
  const slot: Slot = log.kind === "daily" ? `daily:${dailyDate(log.deal)}` : "practice";
  writeLocal(LAST_SLOT, slot);
  return (await saveGame(slot, { log, clockMs: clock.read(), par })).newer;
}

function isoNow(): string {
  return new Date(serverNow()).toISOString();
}
