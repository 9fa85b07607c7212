import { continues, dailyDate, type GameLog } from "@/lib/game/log";
import { hasMove, summarize } from "@/lib/game/statsSummary";
import { announceChange } from "./changes";
import { transact, type Transaction } from "./database";
import { readFinished, readFinishedDaily } from "./history";
import { localKeys, readLocal, writeLocal } from "./localText";
import { holdSave } from "./pendingSaves";
import { decodeGame, readSlot, type SavedGame, type Slot, stateOf, writeSlot } from "./slots";

export type { SavedGame, Slot };

const PRACTICE_SLOTS: readonly Slot[] = ["practice", "replaced"];
const CLOCK = "clock.";

let persistenceRequested = false;

export async function loadSavedGames(): Promise<Map<Slot, SavedGame>> {
  const games = await transact(async (transaction) => {
    const found = new Map<Slot, SavedGame>();
    for (const slot of (await transaction.all("slots")).keys() as Iterable<Slot>) {
      const game = await readSlot(transaction, slot);
      if (game) found.set(slot, withClock(game));
    }
    return found;
  });
  const live = [...games.values()].map(({ log }) => CLOCK + log.id);
  // With none found, the database may only be out of reach for now.
  const stale = games.size > 0 ? localKeys(CLOCK).filter((key) => !live.includes(key)) : [];
  for (const key of stale) writeLocal(key, null);
  return games;
}

/** Stores a game after an action, unless another tab got further: then that version comes back. */
export async function saveGame(slot: Slot, game: SavedGame): Promise<{ newer: SavedGame | null }> {
  const state = stateOf(game.log);
  if (!state) throw new Error("An illegal log cannot be saved");

  const { release } = holdSave(slot, game);
  const { newer, archived } = await transact((transaction) => store(transaction, slot, game));
  release();

  if (archived) announceChange();
  if (state.status !== "playing") requestPersistence();
  return { newer: newer && withClock(newer) };
}

/** Synchronous, so that it still lands while the page is closing. The clock never goes back. */
export function saveClock(id: string, ms: number): void {
  if (ms > storedClock(id)) writeLocal(CLOCK + id, String(Math.floor(ms)));
}

/** Stores the saves that a closing page left in a note. Repeating it changes nothing. */
export async function storeNote(transaction: Transaction, note: string): Promise<void> {
  for (const line of note.split("\n")) {
    const [slot, text = ""] = line.split("\t");
    const game = decodeGame(text);
    if (game) await store(transaction, slot as Slot, game);
  }
}

async function store(
  transaction: Transaction,
  slot: Slot,
  game: SavedGame,
): Promise<{ newer: SavedGame | null; archived?: boolean }> {
  const own = await findOwnCopy(transaction, slot, game.log.id);
  const finished = await readFinished(transaction, game.log.id);
  if (finished) {
    if (own) transaction.delete("slots", own.slot);
    return { newer: sameLog(game.log, finished.log) ? null : finished };
  }
  const rival = own ? null : await findRivalAttempt(transaction, slot);
  if (rival) return { newer: rival };
  if (own && !continues(game.log, own.game.log)) return { newer: own.game };

  if (own) transaction.delete("slots", own.slot);
  if (stateOf(game.log)!.status !== "playing")
    return { newer: null, archived: archive(transaction, game) };
  const evicted = slot === "practice" ? await makeRoom(transaction) : null;
  writeSlot(transaction, slot, game);
  return { newer: null, archived: evicted !== null && archive(transaction, ended(evicted)) };
}

async function findOwnCopy(
  transaction: Transaction,
  wanted: Slot,
  id: string,
): Promise<{ slot: Slot; game: SavedGame } | null> {
  for (const slot of PRACTICE_SLOTS.includes(wanted) ? PRACTICE_SLOTS : [wanted]) {
    const game = await readSlot(transaction, slot);
    if (game?.log.id === id) return { slot, game };
  }
  return null;
}

/** A daily or a race has one attempt: the one that any tab began first. */
async function findRivalAttempt(transaction: Transaction, slot: Slot): Promise<SavedGame | null> {
  if (PRACTICE_SLOTS.includes(slot)) return null;
  const stored = await readSlot(transaction, slot);
  if (stored && stored.log.actions.length > 0) return stored;
  const [kind, date] = slot.split(":");
  const finished = kind === "daily" ? await readFinishedDaily(transaction, date!) : null;
  if (finished && stored) transaction.delete("slots", slot);
  return finished;
}

/** Shelves the practice game, if it was begun, and returns the one that falls off the shelf. */
async function makeRoom(transaction: Transaction): Promise<SavedGame | null> {
  const current = await readSlot(transaction, "practice");
  if (!current || !hasMove(current.log)) return null;
  const evicted = await readSlot(transaction, "replaced");
  writeSlot(transaction, "replaced", current);
  return evicted;
}

function archive(transaction: Transaction, { log, par }: SavedGame): true {
  transaction.put("logs", log.id, log);
  transaction.put("history", log.id, { ...summarize(log, stateOf(log)!, par), synced: 0 });
  const date = log.kind === "daily" ? dailyDate(log.deal) : null;
  if (date) {
    transaction.delete("slots", `daily:${date}`);
    transaction.put("outbox", log.id, { id: log.id, date, status: "waiting" });
  }
  writeLocal(CLOCK + log.id, null);
  return true;
}

function ended(game: SavedGame): SavedGame {
  const end = { at: Math.floor(withClock(game).clockMs), do: "end" };
  return { ...game, log: { ...game.log, actions: [...game.log.actions, end] } };
}

function sameLog(a: GameLog, b: GameLog): boolean {
  return continues(a, b) && continues(b, a);
}

function withClock(game: SavedGame): SavedGame {
  const lastAction = game.log.actions.at(-1)?.at ?? 0;
  return { ...game, clockMs: Math.max(game.clockMs, lastAction, storedClock(game.log.id)) };
}

function storedClock(id: string): number {
  const ms = Number(readLocal(CLOCK + id));
  return Number.isSafeInteger(ms) ? ms : 0;
}

/** Firefox asks the player, so this waits until there is a finished game worth keeping. */
function requestPersistence(): void {
  if (persistenceRequested) return;
  persistenceRequested = true;
  // Plain HTTP has no storage manager.
  (navigator.storage as StorageManager | undefined)?.persist?.().catch(() => false);
}
