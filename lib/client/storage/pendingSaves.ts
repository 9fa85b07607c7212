import { newId } from "@/lib/client/newId";
import { localKeys, readLocal, writeLocal } from "./localText";
import type { SavedGame, Slot } from "./slots";

const PREFIX = "pending.";

/** Saves that the database has not confirmed, by game id, oldest first. */
const pending = new Map<string, { slot: Slot; game: SavedGame }>();
let ownKey: string | null = null;
let leaving = false;

/**
 * A page that closes aborts its database writes, but localStorage is written at once. So a save is
 * noted there if the page goes out of sight before `release` is called.
 */
export function holdSave(slot: Slot, { log, clockMs, par }: SavedGame): { release: () => void } {
  if (ownKey === null) watchPage();
  const save = { slot, game: { log, clockMs, par } };
  pending.delete(log.id);
  if (log.actions.length > 0) pending.set(log.id, save);
  if (leaving || document.hidden) writeNote();
  return {
    release() {
      if (pending.get(log.id) === save) pending.delete(log.id);
      if (readLocal(ownKey!) !== null) writeNote();
    },
  };
}

/** What other pages noted, by key: a line for each save, with its slot, a tab and its JSON. */
export function leftBehind(): Map<string, string> {
  const keys = localKeys(PREFIX).filter((key) => key !== ownKey);
  return new Map(keys.map((key) => [key, readLocal(key) ?? ""]));
}

export function dropPendingSaves(): void {
  pending.clear();
  for (const key of localKeys(PREFIX)) writeLocal(key, null);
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
  const lines = [...pending.values()].map(({ slot, game }) => `${slot}\t${JSON.stringify(game)}`);
  writeLocal(ownKey!, lines.join("\n") || null);
}
