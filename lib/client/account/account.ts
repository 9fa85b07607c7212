import * as z from "zod/mini";
import {
  type AccountStatus,
  accountStatusSchema,
  type Credentials,
  type Recovery,
  recoverySchema,
} from "@/lib/api/account";
import { SIGN_IN_COOKIE } from "@/lib/api/signInCookie";
import { flushOutbox, submissions } from "@/lib/client/daily/outbox";
import { fetchJson, type HttpResult } from "@/lib/client/network/http";
import { forgetPlayer } from "@/lib/client/network/player";
import { readAttempts } from "@/lib/client/storage/attempts";
import { countUnsyncedSetAside, unsyncedIds } from "@/lib/client/storage/historySync";
import { clearDevice } from "@/lib/client/storage/owners";
import { countOnlyHere } from "./copies";
import { forgetChangeTimes } from "./settingsSync";
import { startSync, syncNow } from "./sync";
import { tellOtherTabs } from "./signInState";

const ROUTE = "/api/account";
/** On a dead connection, whoever is leaving a shared device should not be kept waiting. */
const SIGN_OUT_WAIT_MS = 10_000;

type Issued = Promise<HttpResult<Recovery>>;
type Redirect = HttpResult<{ url: string }>;

/** What signing out would lose. */
export interface Unsent {
  readonly finished: number;
  readonly attempts: number;
  readonly inProgress: number;
}

export function loadAccount(): Promise<HttpResult<AccountStatus>> {
  return fetchJson(ROUTE, accountStatusSchema);
}

export function createAccount(body: Credentials): Issued {
  return thenSignIn(fetchJson(ROUTE, recoverySchema, { method: "POST", body }), body.password);
}

export function recoverAccount(recoveryCode: string, newPassword: string): Issued {
  const options = { method: "POST", body: { recoveryCode, newPassword } } as const;
  return thenSignIn(fetchJson(`${ROUTE}/recovery`, recoverySchema, options), newPassword);
}

export function changePassword(password: string, newPassword: string): Issued {
  const body = { password, newPassword };
  return fetchJson(`${ROUTE}/password`, recoverySchema, { method: "PUT", body });
}

export function replaceRecoveryCode(password: string): Issued {
  const body = { password };
  return fetchJson(`${ROUTE}/recovery-code`, recoverySchema, { method: "POST", body });
}

export async function deleteAccount(password: string): Promise<HttpResult<null>> {
  const answer = await fetchJson(ROUTE, z.null(), { method: "DELETE", body: { password } });
  if (answer.ok) await signOut();
  return answer;
}

/** The code is given only once, so it must reach the player even if the sign-in fails. */
async function thenSignIn(issuing: Issued, password: string): Issued {
  const issued = await issuing;
  if (issued.ok) await signIn({ name: issued.value.name, password });
  return issued;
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
export function signInThrough(provider: string): Promise<Redirect> {
  return leaveFor(`signin/${provider}`);
}

/** The same, to add it as a way in to the account that is signed in. */
export function attachProvider(provider: string, password: string): Promise<Redirect> {
  return leaveFor(`attach/${provider}`, { password });
}

export function detachProvider(provider: string, password: string): Promise<HttpResult<null>> {
  const options = { method: "DELETE", body: { password } } as const;
  return fetchJson(`${ROUTE}/providers/${provider}`, z.null(), options);
}

async function leaveFor(action: string, fields?: object): Promise<Redirect> {
  const answer = await postToNextAuth(action, fields);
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
  const unsent = new Set([...(await unsyncedIds()), ...waiting.map(({ id }) => id)]);
  return {
    finished: unsent.size + (await countUnsyncedSetAside()),
    attempts: (await readAttempts("unsynced")).length,
    inProgress: await countOnlyHere(),
  };
}

/** Works offline too: without the cookie that it removes, the session cannot be used. */
export async function signOut(): Promise<void> {
  await postToNextAuth("signout", {}, SIGN_OUT_WAIT_MS);
  document.cookie = `${SIGN_IN_COOKIE}=; Max-Age=0; Path=/`;
  await clearDevice();
  forgetChangeTimes();
  forgetPlayer();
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
