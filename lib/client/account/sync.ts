import { sessionSchema } from "@/lib/api/account";
import { flushOutbox } from "@/lib/client/daily/outbox";
import { backoffMs } from "@/lib/client/network/backoff";
import { fetchJson, type HttpProblem, isTemporary } from "@/lib/client/network/http";
import { forgetPlayer } from "@/lib/client/network/player";
import { readStored, SETTINGS, settingsStore, showSettings } from "@/lib/client/play/settings";
import { historyRevision, oneTabAtATime } from "@/lib/client/storage/changes";
import { readSyncState } from "@/lib/client/storage/historySync";
import { answerFor, claimDevice, findStrangers, type Strangers } from "@/lib/client/storage/owners";
import type { Owner } from "@/lib/client/storage/schema";
import { createStore } from "@/lib/client/store";
import { forgetChangeTimes } from "./settingsSync";
import {
  currentSignIn,
  isAccountPage,
  leavePlay,
  noteRound,
  syncNotice,
  tellOtherTabs,
} from "./signInState";
import { exchange, hasNews, type Part } from "./syncTransfer";

export type SyncStatus =
  | { readonly state: "syncing" | "synced" | "signed-out" }
  | { readonly state: "stopped"; readonly problem: HttpProblem };

export const syncStatus = createStore<SyncStatus>({ state: "syncing" });

export const strangers = createStore<Strangers | undefined>(undefined);

let started = false;
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;
let rounds: Promise<unknown> = Promise.resolve();
let queued: Promise<void> | null = null;

/** Syncs now, after each finished game, when the connection returns and when the page is shown. */
export function startSync(): void {
  if (!started) {
    started = true;
    historyRevision.subscribe(() => void hasNews().then((news) => news && wake()));
    document.addEventListener("visibilitychange", () => document.hidden || wake());
    settingsStore.subscribe(() => void syncPart("settings"));
    // Only one tab finds the account's settings new.
    addEventListener("storage", (event) => {
      if ((event as StorageEvent).key === `faceup.${SETTINGS}`) showSettings(readStored(SETTINGS));
    });
  }
  wake();
}

/** Resolves after a whole round that began after the call. Calls that wait together share one. */
export function syncNow(): Promise<void> {
  return (queued ??= betweenRounds(async () => {
    queued = null;
    clearTimeout(retry);
    retry = undefined;
    syncStatus.set({ state: "syncing" });
    settle(await round());
  }));
}

/** Less than a round, for what changes often. While a round waits to be tried again, that will do. */
export function syncPart(part: Part): Promise<void> {
  return betweenRounds(async () => {
    const { owner } = await readSyncState();
    if (retry || !owner || !currentSignIn()) return;
    const problem = await exchange(owner.id, part);
    if (problem) settle({ state: "stopped", problem });
  });
}

/** Runs `task` while no tab is syncing. */
function betweenRounds<T>(task: () => Promise<T>): Promise<T> {
  const turn = rounds.then(() => oneTabAtATime("sync", task));
  rounds = turn.catch(() => null);
  return turn;
}

export async function answerStrangers(from: Owner, games: "add" | "remove"): Promise<void> {
  await betweenRounds(() => answerFor(from, games));
  strangers.set(await findStrangers());
  await syncNow();
}

function wake(): void {
  const status = syncStatus.get();
  // A server that is busy is given the whole of its wait.
  if (retry && status.state === "stopped" && status.problem.code !== "offline") return;
  if (currentSignIn()) void syncNow();
}

async function round(): Promise<SyncStatus> {
  const signIn = currentSignIn();
  if (!signIn) return { state: "signed-out" };
  const session = await fetchJson("/api/auth/session", sessionSchema);
  if (!session.ok) return { state: "stopped", problem: session.error };
  if (!session.value || currentSignIn() !== signIn) return { state: "signed-out" };

  const to = session.value.user;
  const from = await claimDevice(to);
  if (from?.id !== to.id) tellOtherTabs(from ? "changed-hands" : "signed-in");
  if (from && from.id !== to.id) {
    forgetChangeTimes();
    leavePlay();
  }
  strangers.set(await findStrangers());
  const problem = await exchange(to.id, "all");
  // Results may have waited for this sign-in, and the new games may contest a day.
  void flushOutbox();
  return problem ? { state: "stopped", problem } : { state: "synced" };
}

function settle(status: SyncStatus): void {
  noteRound();
  const problem = status.state === "stopped" ? status.problem : null;
  failures = problem ? failures + 1 : 0;
  // The next round finds out who is signed in now, and where the history stands.
  const isPassing = problem && /^(signed-out|other-account|stale-cursor)$/.test(problem.code);
  if (problem && (isPassing || isTemporary(problem))) {
    retry = setTimeout(() => void syncNow(), backoffMs(failures, problem));
  }
  if (status.state === "signed-out") forgetPlayer();
  syncStatus.set(status);
  const notice = status.state === "signed-out" ? status.state : strangers.get() && "mixed";
  syncNotice.set(isAccountPage() ? null : (notice ?? null));
}
