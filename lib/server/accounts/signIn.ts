import type { Credentials } from "@/lib/api/account";
import { db, transaction } from "@/lib/server/db/client";
import { isUniqueViolation } from "@/lib/server/db/errors";
import { anonymousPlayer } from "@/lib/server/identity";
import { generateName } from "@/lib/server/names/generate";
import { requireFreeName } from "@/lib/server/names/rename";
import { skeleton } from "@/lib/server/names/skeleton";
import { isRefusal, Refusal } from "@/lib/server/refusal";
import { createAccount } from "./accounts";
import { tryPassword } from "./credentials";
import { mergeAnonymousPlayer } from "./merge";
import { lockAccount, lockPlayer } from "./rows";
import { createSession, type Session } from "./sessions";
import { throttleNewAccount } from "./throttle";

/** Who a provider says that the player is. */
export interface Identity {
  readonly issuer: string;
  readonly subject: string;
}

const NAME_TRIES = 20;

export async function signInWithPassword(request: Request, given: Credentials): Promise<Session> {
  const wrong = new Refusal(401, "wrong-password", "The name or the password is wrong.");
  const where = { skeleton: skeleton(given.name.replace(/[\p{Cc}\p{Cs}]/gu, "")) };
  const named = await (await db()).account.findUnique({ where });
  const account = await tryPassword(request, where.skeleton, named, given.password);
  if (!account) throw wrong;

  return transaction(async (tx) => {
    await lockPlayer(tx, account.playerId);
    // A password that was changed while this one was being checked has shut it out.
    const { passwordHash } = await lockAccount(tx, account.playerId);
    if (passwordHash !== account.passwordHash) throw wrong;
    await mergeAnonymousPlayer(tx, request, account.playerId);
    return createSession(tx, account.playerId);
  });
}

export async function signInWithProvider(request: Request, identity: Identity): Promise<Session> {
  const accountId = (await accountOf(identity)) ?? (await createAccountFor(request, identity));
  return transaction(async (tx) => {
    await mergeAnonymousPlayer(tx, request, accountId);
    return createSession(tx, accountId);
  });
}

async function accountOf(identity: Identity): Promise<string | undefined> {
  const { oAuthIdentity } = await db();
  return (await oAuthIdentity.findUnique({ where: { issuer_subject: identity } }))?.accountId;
}

/** It keeps the name that the browser played under. A real name is never put on a board unasked. */
async function createAccountFor(request: Request, identity: Identity): Promise<string> {
  await throttleNewAccount(request);
  let wanted = (await anonymousPlayer(request))?.name ?? generateName();
  for (let tries = 1; ; tries++, wanted = `${generateName()}${tries}`) {
    try {
      const name = await requireFreeName(await db(), wanted, null);
      return await createAccount(name, { identities: { create: identity } });
    } catch (error) {
      if (tries === NAME_TRIES || !(isRefusal(error) || isUniqueViolation(error))) throw error;
      const madeMeanwhile = await accountOf(identity);
      if (madeMeanwhile) return madeMeanwhile;
    }
  }
}
