import type { Recovery } from "@/lib/api/account";
import { t } from "@/lib/messages/en/accountProblems";
import { now } from "@/lib/server/clock";
import { db, transaction } from "@/lib/server/db/client";
import type { Account } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import { lockAccount, readAccount } from "./accounts";
import {
  hashPassword,
  hashRecoveryCode,
  isPassword,
  newRecoveryCode,
  requireGoodPassword,
} from "./passwords";
import { requireSession, type Session } from "./sessions";
import { throttledGuess } from "./throttle";

const FRESH_SIGN_IN_MS = 10 * 60_000;

interface Owner {
  readonly account: Account;
  readonly session: Session;
}

/** An open browser is not proof enough. With no password to ask for, the sign-in must be fresh. */
export async function confirmOwner(request: Request, password = ""): Promise<Owner> {
  const session = await requireSession(request);
  const account = await readAccount(await db(), session.accountId);
  if (account.passwordHash === null) {
    if (now().getTime() - session.createdAt.getTime() > FRESH_SIGN_IN_MS) {
      throw new Refusal(403, "sign-in-again", t.phrase("sign-in-again"));
    }
  } else if (!(await tryPassword(request, account.skeleton, account, password))) {
    throw new Refusal(403, "wrong-password", t.phrase("wrong-password"));
  }
  return { account, session };
}

/** Guesses are counted by the name's skeleton, whether or not an account has it. */
export function tryPassword(
  request: Request,
  skeleton: string,
  account: Account | null,
  password: string,
): Promise<Account | null> {
  return throttledGuess(request, skeleton, async () =>
    (await isPassword(password, account?.passwordHash ?? null)) ? account : null,
  );
}

/** The code finds the account by itself, for a player who has forgotten the name too. */
export async function resetPassword(
  request: Request,
  recoveryCode: string,
  newPassword: string,
): Promise<Recovery> {
  const where = { recoveryHash: hashRecoveryCode(recoveryCode) };
  const { account } = await db();
  const found = await throttledGuess(request, null, () => account.findUnique({ where }));
  if (found) return setPassword(found, newPassword, null);
  throw new Refusal(403, "wrong-code", t.phrase("wrong-code"));
}

/** Shuts out whoever knew the old password: other sessions end, and the recovery code changes. */
export async function setPassword(
  account: Account,
  password: string,
  kept: Session | null,
): Promise<Recovery> {
  requireGoodPassword(password, account.name);
  return replaceSecrets(account, { passwordHash: await hashPassword(password), kept });
}

export function replaceRecoveryCode(account: Account): Promise<Recovery> {
  if (account.passwordHash !== null) return replaceSecrets(account, null);
  throw new Refusal(409, "no-password", t.phrase("no-password"));
}

function replaceSecrets(
  seen: Account,
  change: { passwordHash: string; kept: Session | null } | null,
): Promise<Recovery> {
  const { playerId } = seen;
  const recoveryCode = newRecoveryCode();
  return transaction(async (tx) => {
    const { name, recoveryHash } = await lockAccount(tx, playerId);
    if (recoveryHash !== seen.recoveryHash) {
      throw new Refusal(409, "changed", t.phrase("secret-changed"));
    }
    await tx.account.update({
      where: { playerId },
      data: { passwordHash: change?.passwordHash, recoveryHash: hashRecoveryCode(recoveryCode) },
    });
    if (change) {
      await tx.session.deleteMany({ where: { accountId: playerId, id: { not: change.kept?.id } } });
    }
    return { name, recoveryCode };
  });
}
