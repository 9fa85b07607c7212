import { newId } from "@/lib/client/newId";
import { parOf } from "@/lib/game/par";
import { localKeys, readLocal, writeLocal } from "./localText";
import type { SavedGame, Slot } from "./schema";

const PREFIX = "pending.";

/** Saves that the disk does not have yet, oldest first. */
const pending = new Map<unknown, { slot: Slot; game: SavedGame }>();
let ownKey: string | null = null;
let leaving = false;

/**
 * A page that closes aborts its database writes, but localStorage is written at once. So a save is
 * noted there if the page goes out of sight before the returned function releases it. It replaces
 * an earlier save with the same key.
 */
export function holdSave(key: unknown, slot: Slot, game: SavedGame): () => void {
  if (ownKey === null) watchPage();
  const save = { slot, game };
  pending.delete(key);
  if (game.log.actions.length > 0) pending.set(key, save);
  if (leaving || document.hidden) writeNote();
  return () => {
    if (pending.get(key) === save) pending.delete(key);
    if (readLocal(ownKey!) !== null) writeNote();
  };
}

/** What other pages noted, by key: a line for each save, with its slot, a tab and its JSON. */
export function notesLeftBehind(): Map<string, string> {
  const keys = localKeys(PREFIX).filter((key) => key !== ownKey);
  return new Map(keys.map((key) => [key, readLocal(key) ?? ""]));
}

/** Its page may only have been hidden, and have noted more since. */
export function forgetNote(key: string, note: string): void {
  if (readLocal(key) === note) writeLocal(key, null);
}

export function dropPendingSaves(): void {
  pending.clear();
  for (const key of localKeys(PREFIX)) writeLocal(key, null);
}

export function slotText(game: SavedGame & { readonly playedAt?: number }): string {
  const { log, clockMs, playedAt } = game;
  return JSON.stringify({ log, clockMs, ...parOf(game), playedAt });
}

function watchPage(): void {
  ownKey = PREFIX + newId();
  document.addEventListener("visibilitychange", writeNote);
  addEventListener("pageshow", () => (leaving = false));
  addEventListener("pagehide", () => {
    leaving = true;
    writeNote();
  });
}

function writeNote(): void {
  const lines = [...pending.values()].map(({ slot, game }) => `${slot}\t${slotText(game)}`);
  writeLocal(ownKey!, lines.join("\n") || null);
}
