import { sessionSchema } from "@/lib/api/account";
import { backoffMs } from "@/lib/client/network/backoff";
import { fetchJson, type HttpProblem, isTemporary } from "@/lib/client/network/http";
import { forgetPlayer } from "@/lib/client/network/player";
import { historyRevision, oneTabAtATime } from "@/lib/client/storage/changes";
import { claimDevice, handOver } from "@/lib/client/storage/historySync";
import type { Owner } from "@/lib/client/storage/schema";
import { createStore } from "@/lib/client/store";
import { currentSignIn, syncNotice, tellOtherTabs } from "./signInState";
import { exchangeGames, waitingIds } from "./syncTransfer";

export type SyncStatus =
  | { readonly state: "syncing" | "synced" | "signed-out" }
  | { readonly state: "stopped"; readonly problem: HttpProblem }
  /** The device holds an account's games, and another has signed in: the player must choose. */
  | { readonly state: "mixed"; readonly from: Owner; readonly to: Owner; readonly games: number };

export const syncStatus = createStore<SyncStatus>({ state: "syncing" });

let started = false;
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;
let rounds: Promise<unknown> = Promise.resolve();
let queued: Promise<void> | null = null;

/** Syncs now, after each finished game, when the connection returns and when the page is shown. */
export function startSync(): void {
  if (!started) {
    started = true;
    historyRevision.subscribe(() => void waitingIds().then((ids) => ids.length > 0 && wake()));
    document.addEventListener("visibilitychange", () => document.hidden || wake());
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

/** Runs `task` while no tab is syncing. */
function betweenRounds<T>(task: () => Promise<T>): Promise<T> {
  const turn = rounds.then(() => oneTabAtATime("sync", task));
  rounds = turn.catch(() => null);
  return turn;
}

/** The player's answer to the "mixed" state. */
export async function switchOwner(from: Owner, to: Owner, games: "add" | "remove"): Promise<void> {
  await betweenRounds(() => handOver(from, to, games));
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
  const { from, games } = await claimDevice(to);
  if (from && games > 0) return { state: "mixed", from, to, games };
  if (from?.id !== to.id) tellOtherTabs("signed-in");
  const problem = await exchangeGames(to.id);
  return problem ? { state: "stopped", problem } : { state: "synced" };
}

function settle(status: SyncStatus): void {
  const problem = status.state === "stopped" ? status.problem : null;
  failures = problem ? failures + 1 : 0;
  // The next round finds out who is signed in now, and where the history stands.
  const isPassing = problem && /^(signed-out|other-account|stale-cursor)$/.test(problem.code);
  if (problem && (isPassing || isTemporary(problem))) {
    retry = setTimeout(() => void syncNow(), backoffMs(failures, problem));
  }
  if (status.state === "signed-out") forgetPlayer();
  syncStatus.set(status);
  const stop = status.state === "signed-out" || status.state === "mixed" ? status.state : null;
  syncNotice.set(location.pathname === "/account" ? null : stop);
}
