import * as z from "zod/mini";
import type { Credentials } from "@/lib/api/account";
import { SIGN_IN_COOKIE } from "@/lib/api/signInCookie";
import { flushOutbox, submissions } from "@/lib/client/daily/outbox";
import { fetchJson, type HttpResult } from "@/lib/client/network/http";
import { forgetPlayer } from "@/lib/client/network/player";
import { clearDevice } from "@/lib/client/storage/history";
import { unsyncedIds } from "@/lib/client/storage/historySync";
import { loadSavedGames } from "@/lib/client/storage/savedGames";
import { hasMove } from "@/lib/game/statsSummary";
import { startSync, syncNow } from "./sync";
import { tellOtherTabs } from "./syncLoader";

/** On a dead connection, whoever is leaving a shared device should not be kept waiting. */
const SIGN_OUT_WAIT_MS = 10_000;

type Redirect = HttpResult<{ url: string }>;

/** What signing out would lose. */
export interface Unsent {
  readonly finished: number;
  readonly inProgress: number;
}

export async function signIn(credentials: Credentials): Promise<Redirect> {
  const answer = await postToNextAuth("callback/password", credentials);
  if (!answer.ok) return answer;
  forgetPlayer();
  tellOtherTabs("signed-in");
  startSync();
  return answer;
}

/** Leaves for the provider's page, which comes back to the account page. */
export async function signInThrough(provider: string): Promise<Redirect> {
  const answer = await postToNextAuth(`signin/${provider}`);
  if (answer.ok) location.assign(answer.value.url);
  return answer;
}

/** Sends what it can, and counts the games that are still only on this device. */
export async function sendEverything(): Promise<Unsent> {
  await Promise.race([
    Promise.all([flushOutbox(), syncNow()]),
    new Promise((resolve) => setTimeout(resolve, SIGN_OUT_WAIT_MS)),
  ]);
  const waiting = submissions.get()?.filter(({ status }) => status === "waiting") ?? [];
  return {
    finished: new Set([...(await unsyncedIds()), ...waiting.map(({ id }) => id)]).size,
    inProgress: [...(await loadSavedGames()).values()].filter(({ log }) => hasMove(log)).length,
  };
}

/** Works offline too: without the cookie that it removes, the session cannot be used. */
export async function signOut(): Promise<void> {
  await postToNextAuth("signout", {}, SIGN_OUT_WAIT_MS);
  document.cookie = `${SIGN_IN_COOKIE}=; Max-Age=0; Path=/`;
  await clearDevice();
  tellOtherTabs("signed-out");
}

async function postToNextAuth(action: string, fields = {}, timeoutMs?: number): Promise<Redirect> {
  const csrf = await fetchJson("/api/auth/csrf", z.object({ csrfToken: z.string() }), {
    timeoutMs,
  });
  if (!csrf.ok) return csrf;
  const options = { method: "POST", body: { ...fields, ...csrf.value }, timeoutMs } as const;
  return fetchJson(`/api/auth/${action}`, z.object({ url: z.string() }), options);
}
