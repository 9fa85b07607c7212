import { asFiled } from "@/lib/game/historyFile";
import { keptAttempts, takeInAttempts } from "./attempts";
import { announceChange } from "./changes";
import { eraseDatabase, transact } from "./database";
import { contestedResults, restoreResults } from "./dayResults";
import { CLOCK, practiceSlots, readSlot, withClock } from "./gameRecords";
import { localKeys, writeLocal } from "./localText";
import { dropPendingSaves, slotText } from "./pendingSaves";
import { readFiled, readRaw, takeIn, uncountedGames } from "./rawGames";
import { fieldsOf, type Owner, type Parked, type RawGame, type Slot, type Tables } from "./schema";
import type { Transaction } from "./transaction";

const GAME_TABLES = [
  "slots",
  "logs",
  "history",
  "outbox",
  "diverged",
  "setAside",
  "attempts",
  "accountCopies",
] as const;

/** Another account's games on this device, which the player has yet to call theirs or not. */
export interface Strangers {
  readonly from: Owner;
  readonly games: number;
  /** How many of them that account does not have. */
  readonly unsent: number;
}

export async function syncStateIn(transaction: Transaction): Promise<Tables["sync"]> {
  return (await transaction.get("sync", "state")) ?? {};
}

/** Does nothing if the device has changed hands, as it may while an answer is on its way. */
export function asOwner<T>(
  account: string | undefined,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T | null> {
  return transact(async (transaction) => {
    const { owner } = await syncStateIn(transaction);
    return owner?.id === account ? work(transaction) : null;
  });
}

/**
 * Makes `to` the owner of every game in sight, and returns the owner until now. Games that were
 * nobody's become its own. Another account's are parked, and those that it left come back.
 */
export async function claimDevice(to: Owner): Promise<Owner | undefined> {
  const from = await transact(async (transaction) => {
    const { owner, ...cursors } = await syncStateIn(transaction);
    if (owner?.id === to.id) {
      if (owner.name !== to.name) transaction.put("sync", "state", { ...cursors, owner: to });
      return owner;
    }
    if (owner) await park(transaction, owner);
    await unpark(transaction, to.id);
    transaction.put("sync", "state", { owner: to });
    return owner;
  });
  if (from?.id !== to.id) announceChange();
  return from;
}

export async function findStrangers(): Promise<Strangers | undefined> {
  const parked = await transact((transaction) => transaction.all("parked"));
  const unasked = [...parked.values()].find(({ disowned }) => !disowned);
  if (!unasked) return undefined;
  const games = unasked.games.filter(({ from }) => from !== "diverged");
  const unsent = games.filter((game) => isUnsent(game, unasked)).length;
  return { from: unasked.owner, games: games.length, unsent };
}

/** The player's answer. With "remove", what the other account does not have waits here for it. */
export async function answerFor(from: Owner, games: "add" | "remove"): Promise<void> {
  await transact((transaction) => (games === "add" ? unpark : disown)(transaction, from.id));
  announceChange();
}

/** Removes every game and everything about the player. Settings stay, and others' unsent games. */
export async function clearDevice(): Promise<void> {
  dropPendingSaves();
  await eraseDatabase("parked");
  await transact(async (transaction) => {
    for (const account of (await transaction.all("parked")).keys())
      await disown(transaction, account);
  });
  for (const key of localKeys(CLOCK)) writeLocal(key, null);
  announceChange();
}

async function park(transaction: Transaction, owner: Owner): Promise<void> {
  const games = [...(await finishedIn(transaction)), ...(await inPlayIn(transaction))];
  games.push(...(await uncountedGames(transaction)));
  const accepted = await contestedResults(transaction);
  const submissions = [...(await transaction.all("outbox")).values()];
  const outbox = submissions.filter(({ status }) => status === "waiting");
  const disowned = games.every(({ from }) => from === "diverged");
  const attempts = await keptAttempts(transaction);
  if (games.length + attempts.length > 0) {
    transaction.put("parked", owner.id, { owner, games, accepted, outbox, attempts, disowned });
  }
  for (const table of GAME_TABLES) {
    for (const key of (await transaction.all(table)).keys()) transaction.delete(table, key);
  }
}

async function finishedIn(transaction: Transaction): Promise<RawGame[]> {
  const synced = new Set((await transaction.historyWhere("synced", 1)).map(({ id }) => id));
  const filed = await readFiled(transaction, [...(await transaction.all("logs")).keys()]);
  return filed.map((game) => ({
    from: "history",
    value: asFiled(game),
    synced: synced.has(game.log.id),
  }));
}

/** In the order of play, which is how they come back. */
async function inPlayIn(transaction: Transaction): Promise<RawGame[]> {
  const slots = await transaction.all("slots");
  const games: RawGame[] = [];
  for (const from of new Set([
    ...practiceSlots(slots).reverse(),
    ...(slots.keys() as Iterable<Slot>),
  ])) {
    const game = await readSlot(transaction, from);
    const value = game
      ? slotText({ ...game, ...withClock(game) })
      : await transaction.get("slots", from);
    if (value && game?.log.actions.length !== 0) games.push({ from, value });
  }
  return games;
}

async function unpark(transaction: Transaction, account: string): Promise<void> {
  const parked = await transaction.get("parked", account);
  if (!parked) return;
  transaction.delete("parked", account);
  // The next download marks what the owner's history has.
  await takeIn(
    transaction,
    parked.games.map(({ from, value }) => readRaw({ from, value })),
  );
  await restoreResults(transaction, parked.accepted);
  await takeInAttempts(transaction, parked.attempts?.map(({ attempt }) => attempt) ?? [], false);
  for (const submission of parked.outbox) transaction.put("outbox", submission.id, submission);
}

async function disown(transaction: Transaction, account: string): Promise<void> {
  const parked = await transaction.get("parked", account);
  if (!parked) return;
  const games = parked.games.filter((game) => isUnsent(game, parked));
  const attempts = parked.attempts?.filter(({ synced }) => !synced) ?? [];
  if (games.length + attempts.length === 0) transaction.delete("parked", account);
  else transaction.put("parked", account, { ...parked, games, attempts, disowned: true });
}

function isUnsent({ synced, value }: RawGame, { outbox }: Parked): boolean {
  return !synced || outbox.some(({ id }) => id === fieldsOf(value).id);
}
