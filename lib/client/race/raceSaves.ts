import { announceChange } from "@/lib/client/storage/changes";
import { transact } from "@/lib/client/storage/database";
import { copyOf, storeGame } from "@/lib/client/storage/gameRecords";
import { finishedGame } from "@/lib/client/storage/history";
import { loadSavedGames, saveGame, type Slot } from "@/lib/client/storage/savedGames";
import { unwrap } from "@/lib/engine/result";
import { type Game, openGame } from "@/lib/game/game";
import type { GameLog } from "@/lib/game/log";

/** A finished game leaves its slot for the history. */
export async function saveRaceGame(code: string, { log, state }: Game): Promise<void> {
  await saveGame(slotOf(code), { log, clockMs: state.timeMs, par: null });
}

/** With `id`, it finds a game that has finished too. */
export async function loadRaceGame(code: string, id?: string): Promise<Game | null> {
  const saved = (await loadSavedGames()).get(slotOf(code)) ?? (id && (await finishedGame(id)));
  return saved ? unwrap(openGame(saved.log)) : null;
}

/**
 * The server's log takes the slot, or the place in the history if it is finished. The device's copy
 * no longer counts, even if it was finished, and is kept aside if it has anything more.
 */
export async function overruleRaceGame(code: string, log: GameLog): Promise<void> {
  const { state } = unwrap(openGame(log));
  const copy = copyOf({ log, clockMs: state.timeMs, par: null }, state);
  const stored = await transact((writing) => storeGame(writing, copy, "referee", slotOf(code)));
  if (stored.changedHistory) announceChange();
}

/** The races' games in progress, by the races' codes. */
export async function unfinishedRaceGames(): Promise<Map<string, GameLog>> {
  const prefix = slotOf("");
  const saved = [...(await loadSavedGames())].filter(([slot]) => slot.startsWith(prefix));
  return new Map(saved.map(([slot, { log }]) => [slot.slice(prefix.length), log]));
}

function slotOf(code: string): Slot {
  return `race:${code}`;
}
