import { type DailyResult, dailyResultSchema } from "@/lib/api/daily";
import { backoffMs } from "@/lib/client/network/backoff";
import {
  fetchJson,
  type HttpProblem,
  type HttpResult,
  isTemporary,
} from "@/lib/client/network/http";
import { ensurePlayer } from "@/lib/client/network/player";
import { announceChange, historyRevision, oneTabAtATime } from "@/lib/client/storage/changes";
import { transact } from "@/lib/client/storage/database";
import { acceptResult } from "@/lib/client/storage/dayResults";
import { asOwner, syncStateIn } from "@/lib/client/storage/owners";
import type { Owner, Sending, Submission } from "@/lib/client/storage/schema";
import type { Transaction } from "@/lib/client/storage/transaction";
import { createStore, type Store } from "@/lib/client/store";
import { settleDays } from "./settleDays";

export type { Submission };

const entries = createStore<readonly Submission[] | null>(null);

/** Every daily finished on this device. Null until it has been read, which watching it starts. */
export const submissions: Store<readonly Submission[] | null> = {
  ...entries,
  subscribe(listener) {
    startOutbox();
    return entries.subscribe(listener);
  },
};

/** The account whose results wait until it is signed in again. They go to no other player. */
export const awaitedOwner = createStore<Owner | null>(null);

let started = false;
let failures = 0;
let backoff: { timer: ReturnType<typeof setTimeout>; offline: boolean } | null = null;
let rounds: Promise<void> = Promise.resolve();

/** Flushes now, whenever the history changes, and when the connection or the player returns. */
export function startOutbox(): void {
  if (started) return;
  started = true;
  const wake = (): void => {
    // A server that is busy is given the whole of its wait.
    if (backoff?.offline) stopWaiting();
    void flushOutbox();
  };
  historyRevision.subscribe(() => void flushOutbox());
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  wake();
}

/**
 * Tries each waiting game once, and then asks which game stands for each doubtful day, unless it is
 * backing off. Resolves to how many still wait.
 */
export async function flushOutbox(): Promise<number> {
  await refresh();
  const round = rounds.then(() => oneTabAtATime("outbox", exchange));
  rounds = round.catch(() => undefined);
  await round;
  return (await refresh()).length;
}

/** Puts a refused game back in line, for a cause that the host has since put right. */
export async function sendAgain({ id, date }: Submission): Promise<void> {
  stopWaiting();
  await transact((transaction) => record(transaction, { id, date, status: "waiting" }));
  announceChange();
}

async function exchange(): Promise<void> {
  if (backoff) return;
  const { owner } = await transact(syncStateIn);
  const problem = (await sendWaiting(owner?.id)) ?? (await settleDays(owner?.id));
  awaitedOwner.set((problem && isNotOwner(problem) && owner) || null);
  failures = problem && isTemporary(problem) ? failures + 1 : 0;
  if (!problem || failures === 0) return;
  const retry = (): void => {
    stopWaiting();
    void flushOutbox();
  };
  const timer = setTimeout(retry, backoffMs(failures, problem));
  backoff = { timer, offline: problem.code === "offline" };
}

/** Returns the problem if a game has to go on waiting. */
async function sendWaiting(account?: string): Promise<HttpProblem | null> {
  for (const { id, date } of await refresh()) {
    const body = await asOwner(account, (transaction) => transaction.get("logs", id));
    if (!body) continue;
    const player = account ? null : await ensurePlayer();
    const url = `/api/daily/${date}/results${account ? `?account=${account}` : ""}`;
    const answer =
      player?.ok === false
        ? player
        : await fetchJson(url, dailyResultSchema, { method: "POST", body });
    if (!answer.ok && (isTemporary(answer.error) || isNotOwner(answer.error))) return answer.error;
    await asOwner(account, async (transaction) => {
      await record(transaction, { id, date, ...outcomeOf(answer) });
      if (answer.ok) await acceptResult(transaction, { date, id });
    });
    announceChange();
  }
  return null;
}

function outcomeOf(answer: HttpResult<DailyResult>): Sending {
  if (answer.ok) return { status: "sent", result: answer.value };
  const { code, fault, detail } = answer.error;
  return { status: "refused", code, ...(fault ? { fault } : { detail }) };
}

function isNotOwner({ code }: HttpProblem): boolean {
  return code === "signed-out" || code === "other-account";
}

async function record(transaction: Transaction, submission: Submission): Promise<void> {
  // Meanwhile another tab may have been answered, or the device cleared.
  const stored = await transaction.get("outbox", submission.id);
  if (stored && stored.status !== "sent") transaction.put("outbox", submission.id, submission);
}

/** Reads the outbox again, and returns what waits, oldest first. */
async function refresh(): Promise<Submission[]> {
  const all = [...(await transact((transaction) => transaction.all("outbox"))).values()];
  all.sort((a, b) => a.date.localeCompare(b.date));
  if (JSON.stringify(all) !== JSON.stringify(entries.get())) entries.set(all);
  return all.filter(({ status }) => status === "waiting");
}

function stopWaiting(): void {
  clearTimeout(backoff?.timer);
  backoff = null;
}
