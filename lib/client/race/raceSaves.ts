import { RACE_LIMIT_MS } from "@/lib/api/race";
import { serverNow } from "@/lib/client/network/serverClock";
import { announceChange } from "@/lib/client/storage/changes";
import { transact } from "@/lib/client/storage/database";
import { copyOf, storeGame } from "@/lib/client/storage/gameRecords";
import { finishedGame } from "@/lib/client/storage/history";
import { loadSavedGames, saveGame, type Slot } from "@/lib/client/storage/savedGames";
import { unwrap } from "@/lib/engine/result";
import { type Game, openGame, runCommand } from "@/lib/game/game";
import type { GameLog } from "@/lib/game/log";

/** Long past the limit, so that no error in the device's clock ends a race that is on. */
const ABANDONED_MS = 86_400_000;

/** A finished game leaves its slot for the history. */
export async function saveRaceGame(code: string, game: Game): Promise<void> {
  await save(slotOf(code), game);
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

/** Moves the games of races that the player never came back to into the history. */
export async function endAbandonedRaces(): Promise<void> {
  for (const [slot, { log }] of await loadSavedGames()) {
    if (slot.startsWith(slotOf("")) && serverNow() - Date.parse(log.startedAt) > ABANDONED_MS) {
      await save(slot, outOfTime(unwrap(openGame(log))));
    }
  }
}

/** Ends an unfinished game as the server's replay of it does. */
export function outOfTime(game: Game): Game {
  return unwrap(runCommand(game, "end", Math.max(RACE_LIMIT_MS, game.state.timeMs)));
}

function save(slot: Slot, { log, state }: Game): Promise<unknown> {
  return saveGame(slot, { log, clockMs: state.timeMs, par: null });
}

function slotOf(code: string): Slot {
  return `race:${code}`;
}
