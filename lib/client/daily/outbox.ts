import { dailyResultSchema } from "@/lib/api/daily";
import { backoffMs } from "@/lib/client/network/backoff";
import { fetchJson, type HttpProblem, isTemporary } from "@/lib/client/network/http";
import { ensurePlayer } from "@/lib/client/network/player";
import { announceChange, historyRevision, oneTabAtATime } from "@/lib/client/storage/changes";
import { transact } from "@/lib/client/storage/database";
import type { Submission } from "@/lib/client/storage/schema";
import { createStore, type Store } from "@/lib/client/store";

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

let started = false;
let failures = 0;
let backoff: { timer: ReturnType<typeof setTimeout>; offline: boolean } | null = null;
let rounds: Promise<void> = Promise.resolve();

/** Sends what waits: now, whenever a daily is finished, and when the connection returns. */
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

/** Tries each waiting game once, unless it is backing off. Resolves to how many still wait. */
export async function flushOutbox(): Promise<number> {
  await refresh();
  const round = rounds.then(() => oneTabAtATime("outbox", sendWaiting));
  rounds = round.catch(() => undefined);
  await round;
  return (await refresh()).length;
}

/** Puts a refused game back in line, for a cause that the host has since put right. */
export async function sendAgain({ id, date }: Submission): Promise<void> {
  stopWaiting();
  await record({ id, date, status: "waiting" });
}

async function sendWaiting(): Promise<void> {
  for (const submission of backoff ? [] : await refresh()) {
    const problem = await send(submission);
    failures = problem ? failures + 1 : 0;
    if (!problem) continue;
    const retry = (): void => {
      stopWaiting();
      void flushOutbox();
    };
    const timer = setTimeout(retry, backoffMs(failures, problem));
    backoff = { timer, offline: problem.code === "offline" };
    return;
  }
}

/** Returns the problem if the game has to go on waiting. */
async function send({ id, date }: Submission): Promise<HttpProblem | null> {
  const body = await transact((transaction) => transaction.get("logs", id));
  if (!body) return null;
  const player = await ensurePlayer();
  const answer = player.ok
    ? await fetchJson(`/api/daily/${date}/results`, dailyResultSchema, { method: "POST", body })
    : player;
  if (answer.ok) await record({ id, date, status: "sent", result: answer.value });
  else if (isTemporary(answer.error)) return answer.error;
  else {
    const { code, fault, detail } = answer.error;
    await record({ id, date, status: "refused", code, ...(fault ? { fault } : { detail }) });
  }
  return null;
}

async function record(submission: Submission): Promise<void> {
  await transact(async (transaction) => {
    // Meanwhile another tab may have been answered, or the device cleared.
    const stored = await transaction.get("outbox", submission.id);
    if (stored && stored.status !== "sent") transaction.put("outbox", submission.id, submission);
  });
  announceChange();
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
