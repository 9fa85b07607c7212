import type { FiledGame } from "@/lib/game/historyFile";
import { announceChange } from "./changes";
import { eraseDatabase, transact } from "./database";
import { CLOCK } from "./gameRecords";
import { localKeys, writeLocal } from "./localText";
import { dropPendingSaves } from "./pendingSaves";
import { markSynced, readFiled, readRaw, takeIn } from "./rawGames";
import type { Owner, Tables } from "./schema";
import type { Transaction } from "./transaction";

export function readSyncState(): Promise<Tables["sync"]> {
  return transact(stateIn);
}

/** The finished games that the account's history does not have yet. */
export async function unsyncedIds(): Promise<string[]> {
  const entries = await transact((transaction) => transaction.historyWhere("synced", 0));
  return entries.map(({ id }) => id);
}

/** How many finished games that this version cannot read are only on this device. */
export async function countUnsyncedSetAside(): Promise<number> {
  const all = await transact((transaction) => transaction.all("setAside"));
  return [...all.values()].filter(({ from, synced }) => from === "history" && !synced).length;
}

export function readGames(ids: readonly string[]): Promise<FiledGame[]> {
  return transact((transaction) => readFiled(transaction, ids));
}

/**
 * Makes `to` the owner, unless the device holds games of another account: then `games` counts
 * them, and nothing changes. `from` is the owner until now.
 */
export function claimDevice(to: Owner): Promise<{ from?: Owner; games: number }> {
  return transact(async (transaction) => {
    const { owner: from, cursor } = await stateIn(transaction);
    if (from?.id === to.id) {
      if (from.name !== to.name) transaction.put("sync", "state", { owner: to, cursor });
      return { from, games: 0 };
    }
    const { ids, aside } = await findSynced(transaction);
    const games = from ? ids.length + aside.length : 0;
    if (games === 0) await startOver(transaction, to);
    return { from, games };
  });
}

/** With "remove", the games that `from` has leave the device. Any other exists only here, and stays. */
export async function handOver(from: Owner, to: Owner, games: "add" | "remove"): Promise<void> {
  await asOwner(from.id, async (transaction) => {
    if (games === "remove") {
      const { ids, aside } = await findSynced(transaction);
      for (const table of ["history", "logs", "outbox", "diverged"] as const) {
        for (const id of ids) transaction.delete(table, id);
      }
      for (const key of aside) transaction.delete("setAside", key);
    }
    await startOver(transaction, to);
  });
  announceChange();
}

export async function resetSync(account: string): Promise<void> {
  await asOwner(account, startOver);
}

/** Stores a page of the account's games. One that cannot be read is kept, and holds up no other. */
export async function receiveGames(
  account: string,
  games: readonly unknown[],
  cursor: string,
): Promise<void> {
  const arrivals = games.map((value) => readRaw({ from: "history", value, synced: true }));
  const added = await asOwner(account, (transaction, owner) => {
    transaction.put("sync", "state", { owner, cursor });
    return takeIn(transaction, arrivals);
  });
  if (added) announceChange();
}

export async function noteSent(
  account: string,
  ids: readonly string[],
  cursor: string,
): Promise<void> {
  await asOwner(account, (transaction, owner) => {
    transaction.put("sync", "state", { owner, cursor });
    return Promise.all(ids.map((id) => markSynced(transaction, id)));
  });
}

/** Removes every game and everything about the player. Settings stay. */
export async function clearDevice(): Promise<void> {
  dropPendingSaves();
  await eraseDatabase();
  for (const key of localKeys(CLOCK)) writeLocal(key, null);
  announceChange();
}

/** Does nothing if the device is another account's, as a disk that returns may turn out to be. */
function asOwner<T>(
  account: string,
  work: (transaction: Transaction, owner: Owner) => Promise<T>,
): Promise<T | null> {
  return transact(async (transaction) => {
    const { owner } = await stateIn(transaction);
    return owner?.id === account ? work(transaction, owner) : null;
  });
}

/** Every game is to be sent again, and there is no cursor. */
async function startOver(transaction: Transaction, owner: Owner): Promise<void> {
  for (const entry of await transaction.historyWhere("synced", 1)) {
    transaction.put("history", entry.id, { ...entry, synced: 0 });
  }
  for (const [key, raw] of await transaction.all("setAside")) {
    if (raw.synced) transaction.put("setAside", key, { ...raw, synced: false });
  }
  transaction.put("sync", "state", { owner });
}

async function findSynced(transaction: Transaction): Promise<{ ids: string[]; aside: string[] }> {
  const aside = [...(await transaction.all("setAside"))].filter(([, { synced }]) => synced);
  const entries = await transaction.historyWhere("synced", 1);
  return { ids: entries.map(({ id }) => id), aside: aside.map(([key]) => key) };
}

async function stateIn(transaction: Transaction): Promise<Tables["sync"]> {
  return (await transaction.get("sync", "state")) ?? {};
}
