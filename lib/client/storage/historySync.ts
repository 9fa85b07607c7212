import * as z from "zod/mini";
import type { FiledGame } from "@/lib/game/historyFile";
import { announceChange } from "./changes";
import { keepCopy, readCopy } from "./copies";
import { transact } from "./database";

const CURSOR = "syncCursor";
const OWNER = "syncOwner";

const ownerSchema = z.object({ id: z.string(), name: z.string() });
/** The account that has the games marked as synced. */
export type Owner = z.infer<typeof ownerSchema>;

/** The finished games that the account's history does not have yet. */
export function unsyncedIds(): Promise<string[]> {
  return transact(async (transaction) =>
    (await transaction.historyWhere("synced", 0)).map(({ id }) => id),
  );
}

export function readGames(ids: readonly string[]): Promise<FiledGame[]> {
  return transact(async (transaction) => {
    const read = async (id: string): Promise<FiledGame[]> => {
      const [log, entry] = [
        await transaction.get("logs", id),
        await transaction.get("history", id),
      ];
      return log && entry ? [{ log, par: entry.par }] : [];
    };
    return (await Promise.all(ids.map(read))).flat();
  });
}

export function markSynced(ids: readonly string[]): Promise<void> {
  return transact(async (transaction) => {
    for (const entry of await Promise.all(ids.map((id) => transaction.get("history", id)))) {
      if (entry) transaction.put("history", entry.id, { ...entry, synced: 1 });
    }
  });
}

export function countSynced(): Promise<number> {
  return transact(async (transaction) => (await transaction.historyWhere("synced", 1)).length);
}

/** Every game is to be sent again, and the cursor starts over. */
export function resetSync(): Promise<void> {
  return transact(async (transaction) => {
    for (const entry of await transaction.historyWhere("synced", 1)) {
      transaction.put("history", entry.id, { ...entry, synced: 0 });
    }
    transaction.delete("notes", CURSOR);
  });
}

/** Removes the games that the owner's account has. Any other game exists only here, and stays. */
export async function removeSyncedGames(): Promise<void> {
  await transact(async (transaction) => {
    for (const { id } of await transaction.historyWhere("synced", 1)) {
      for (const table of ["history", "logs", "outbox"] as const) transaction.delete(table, id);
    }
  });
  announceChange();
}

export function readSyncCursor(): Promise<string | null> {
  return readCopy(CURSOR, z.string());
}

export function writeSyncCursor(cursor: string): Promise<void> {
  return keepCopy(CURSOR, cursor);
}

export function readOwner(): Promise<Owner | null> {
  return readCopy(OWNER, ownerSchema);
}

export function writeOwner(owner: Owner): Promise<void> {
  return keepCopy(OWNER, owner);
}
