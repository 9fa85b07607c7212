import * as z from "zod/mini";
import {
  type AccountStatus,
  accountStatusSchema,
  type Credentials,
  type Recovery,
  recoverySchema,
} from "@/lib/api/account";
import { fetchJson, type HttpResult } from "@/lib/client/network/http";
import { signIn, signOut } from "./signIn";

const ROUTE = "/api/account";

type Issued = Promise<HttpResult<Recovery>>;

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
