import type { AccountStatus, Credentials, Recovery } from "@/lib/api/account";
import { forgetPages } from "@/lib/server/board/cache";
import { now } from "@/lib/server/clock";
import { db, transaction } from "@/lib/server/db/client";
import { isUniqueViolation } from "@/lib/server/db/errors";
import { env } from "@/lib/server/env";
import { removeFriends } from "@/lib/server/friends/handover";
import type { Prisma } from "@/lib/server/generated/client";
import { nameTaken, requireFreeName } from "@/lib/server/names/rename";
import { skeleton } from "@/lib/server/names/skeleton";
import { lockPlayer } from "./rows";
import { hashPassword, requireGoodPassword } from "./passwords";
import { hashRecoveryCode, newRecoveryCode } from "./recoveryCodes";
import type { Session } from "./sessions";
import { throttleNewAccount } from "./throttle";

type WayIn = Pick<Prisma.AccountCreateInput, "passwordHash" | "recoveryHash" | "identities">;

/** The account starts empty. What a browser has played comes along when it signs in. */
export async function register(request: Request, given: Credentials): Promise<Recovery> {
  const name = await requireFreeName(await db(), given.name, null);
  requireGoodPassword(given.password, name);
  await throttleNewAccount(request);
  const recoveryCode = newRecoveryCode();
  const passwordHash = await hashPassword(given.password);
  try {
    await createAccount(name, { passwordHash, recoveryHash: hashRecoveryCode(recoveryCode) });
  } catch (error) {
    throw isUniqueViolation(error) ? nameTaken() : error;
  }
  return { name, recoveryCode };
}

/** Returns its id. `name` must have passed `requireFreeName`. */
export async function createAccount(name: string, wayIn: WayIn): Promise<string> {
  const common = { name, createdAt: now() };
  const account = { create: { ...common, ...wayIn, skeleton: skeleton(name) } };
  const { id } = await (await db()).player.create({ data: { ...common, account } });
  return id;
}

export async function accountStatus(session: Session | null): Promise<AccountStatus> {
  const { providers } = env().signIn;
  const found =
    session &&
    (await (
      await db()
    ).account.findUnique({
      where: { playerId: session.accountId },
      include: { identities: true },
    }));
  return {
    account: found && {
      id: found.playerId,
      name: found.name,
      hasPassword: found.passwordHash !== null,
      provider: providers.find(({ issuer }) => issuer === found.identities[0]?.issuer)?.id ?? null,
      games: found.lastPosition,
    },
    providers: providers.map(({ id, name }) => ({ id, name })),
  };
}

/** Its sessions, games, results and starts go with the player's row. */
export async function deleteAccount(id: string): Promise<void> {
  await transaction(async (tx) => {
    await lockPlayer(tx, id);
    await removeFriends(tx, id);
    await tx.player.deleteMany({ where: { id } });
  });
  forgetPages();
}
