import type { GameLog } from "@/lib/game/log";
import { transact } from "./database";

const CURSOR = "syncCursor";

/** Up to `limit` finished games that the account's history does not have yet. */
export function unsyncedGames(limit: number): Promise<GameLog[]> {
  return transact(async (transaction) => {
    const entries = (await transaction.historyWhere("synced", 0)).slice(0, limit);
    const logs = await Promise.all(entries.map(({ id }) => transaction.get("logs", id)));
    return logs.filter((log) => log !== undefined);
  });
}

export function countUnsynced(): Promise<number> {
  return transact(async (transaction) => (await transaction.historyWhere("synced", 0)).length);
}

export function markSynced(ids: readonly string[]): Promise<void> {
  return transact(async (transaction) => {
    for (const entry of await Promise.all(ids.map((id) => transaction.get("history", id)))) {
      if (entry) transaction.put("history", entry.id, { ...entry, synced: 1 });
    }
  });
}

/** For a change of account: every game is to be sent again, and the cursor starts over. */
export function resetSync(): Promise<void> {
  return transact(async (transaction) => {
    for (const entry of await transaction.historyWhere("synced", 1)) {
      transaction.put("history", entry.id, { ...entry, synced: 0 });
    }
    transaction.delete("notes", CURSOR);
  });
}

export async function readSyncCursor(): Promise<string | null> {
  const cursor = await transact((transaction) => transaction.get("notes", CURSOR));
  return typeof cursor === "string" ? cursor : null;
}

export function writeSyncCursor(cursor: string): Promise<void> {
  return transact((transaction) => transaction.put("notes", CURSOR, cursor));
}
