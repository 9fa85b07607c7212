import type { AcceptedResult } from "@/lib/api/results";
import { unwrap } from "@/lib/engine/result";
import { replay } from "@/lib/game/replay";
import { bestsKey } from "@/lib/game/statsSummary";
import { copyOf, readSlot, storeGame, withClock } from "./gameRecords";
import { readRaw, takeIn } from "./rawGames";
import type { HistoryEntry, Slot } from "./schema";
import type { Transaction } from "./transaction";

const DAILY = "daily:";

/** Finished attempts by date. */
type Days = Map<string, HistoryEntry[]>;

/** The days whose result only the server can tell: with two attempts, or one in play or refused. */
export async function doubtfulDays(transaction: Transaction): Promise<Days> {
  const days = await readDays(transaction);
  const slots = [...(await transaction.all("slots")).keys()];
  const outbox = [...(await transaction.all("outbox")).values()];
  const dates = [
    ...slots.filter((slot) => slot.startsWith(DAILY)).map((slot) => slot.slice(DAILY.length)),
    ...outbox.filter(({ status }) => status === "refused").map(({ date }) => date),
    ...[...days].filter(([, attempts]) => attempts.length > 1).map(([date]) => date),
  ];
  return new Map(dates.map((date) => [date, days.get(date) ?? []]));
}

/** Makes the server's result the day's, or with no `id`, none. Tells whether anything changed. */
export async function acceptResult(
  transaction: Transaction,
  { date, id, game }: Pick<AcceptedResult, "date"> & Partial<AcceptedResult>,
): Promise<boolean> {
  if (game) await takeIn(transaction, [readRaw({ from: "history", value: game })]);
  const attempts = (await readDays(transaction)).get(date) ?? [];
  const wrong = attempts.filter((entry) => Boolean(entry.accepted) !== (entry.id === id));
  for (const entry of wrong) {
    transaction.put("history", entry.id, { ...entry, accepted: entry.id === id });
  }
  const isDone = attempts.some((entry) => entry.id === id);
  return (isDone && (await turnToPractice(transaction, `${DAILY}${date}`))) || wrong.length > 0;
}

/** The accepted games that a reader of the logs alone would have to guess. */
export async function contestedResults(transaction: Transaction): Promise<string[]> {
  return [...(await readDays(transaction)).values()]
    .flatMap((attempts) => (attempts.length > 1 ? attempts : []))
    .flatMap(({ id, accepted }) => (accepted ? id : []));
}

/** Takes the word of an export or the like, for the days on which this device has no better. */
export async function restoreResults(
  transaction: Transaction,
  ids: readonly unknown[],
): Promise<void> {
  for (const attempts of (await readDays(transaction)).values()) {
    const entry = attempts.find(({ id }) => ids.includes(id));
    if (!entry || attempts.some(({ accepted }) => accepted)) continue;
    transaction.put("history", entry.id, { ...entry, accepted: true });
  }
}

/** An attempt that can no longer count goes on as practice, from its last restart. */
async function turnToPractice(transaction: Transaction, slot: Slot): Promise<boolean> {
  const attempt = await readSlot(transaction, slot);
  if (!attempt) return false;
  const { actions } = attempt.log;
  const since = actions.slice(actions.findLastIndex((action) => action.do === "restart") + 1);
  const log = {
    ...attempt.log,
    id: practiceId(attempt.log.id),
    kind: "practice",
    actions: since,
  } as const;
  transaction.delete("slots", slot);
  const game = copyOf({ ...withClock(attempt), log }, unwrap(replay(log)));
  await storeGame(transaction, game, "play", "practice");
  return true;
}

/** Every device that holds the attempt must make the same practice game of it. */
function practiceId(id: string): string {
  return (15 - parseInt(id[0]!, 16)).toString(16) + id.slice(1);
}

async function readDays(transaction: Transaction): Promise<Days> {
  const days: Days = new Map();
  for (const entry of await transaction.historyWhere("bestsKey", bestsKey("daily"))) {
    if (typeof entry.deal !== "string") continue;
    days.set(entry.deal, [...(days.get(entry.deal) ?? []), entry]);
  }
  return days;
}
