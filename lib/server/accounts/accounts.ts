import type { AccountStatus, Credentials, Recovery } from "@/lib/api/account";
import { t } from "@/lib/messages/en/accountProblems";
import { now } from "@/lib/server/clock";
import { db, type Queries, transaction } from "@/lib/server/db/client";
import { isUniqueViolation } from "@/lib/server/db/errors";
import { env } from "@/lib/server/env";
import type { Account, Prisma } from "@/lib/server/generated/client";
import { forgetPages } from "@/lib/server/leaderboard/pages";
import { leaveAllLeagues } from "@/lib/server/leagues/leagues";
import { nameTaken, requireFreeName, skeleton } from "@/lib/server/players/names";
import { anonymousPlayer, freezePlayers } from "@/lib/server/players/players";
import { leaveAllRaces } from "@/lib/server/races/races";
import { Refusal } from "@/lib/server/refusal";
import { hashPassword, hashRecoveryCode, newRecoveryCode, requireGoodPassword } from "./passwords";
import type { Session } from "./sessions";
import { throttleNewAccount } from "./throttle";

type WayIn = Pick<Prisma.AccountCreateInput, "passwordHash" | "recoveryHash" | "identities">;

/** The account starts empty. What a browser has played comes along when it signs in. */
export async function register(request: Request, given: Credentials): Promise<Recovery> {
  const guest = await anonymousPlayer(request);
  const name = await requireFreeName(await db(), given.name, guest?.id);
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
  const client = await db();
  const found =
    session && (await client.account.findUnique({ where: { playerId: session.accountId } }));
  const attached = found ? await attachedProviders(client, found.playerId) : [];
  return {
    account: found && {
      id: found.playerId,
      name: found.name,
      hasPassword: found.passwordHash !== null,
      attached,
      provider: attached[0] ?? null,
      games: found.lastPosition,
    },
    providers: providers.map(({ id, name }) => ({ id, name })),
  };
}

/** The ids of those among the host's providers that open an account. */
export async function attachedProviders(queries: Queries, accountId: string): Promise<string[]> {
  const identities = await queries.oAuthIdentity.findMany({ where: { accountId } });
  return env()
    .signIn.providers.filter(({ issuer }) =>
      identities.some((each) => spellingsOf(issuer).includes(each.issuer)),
    )
    .map(({ id }) => id);
}

/** An issuer is stored as the host wrote it at the time, with or without a final slash. */
export function spellingsOf(issuer: string): string[] {
  const bare = [issuer, new URL(issuer).href].map((each) => each.replace(/\/+$/, ""));
  return [issuer, ...bare, ...bare.map((each) => `${each}/`)];
}

export async function deleteAccount(id: string): Promise<void> {
  await transaction(async (tx) => {
    await freezePlayers(tx, id);
    await deletePlayer(tx, id);
  });
  forgetPages();
}

/** Their leagues pass to another member, and their races go on. The rest goes with the row. */
export async function deletePlayer(tx: Queries, id: string): Promise<void> {
  await leaveAllLeagues(tx, id);
  await leaveAllRaces(tx, id);
  await tx.player.deleteMany({ where: { id } });
}

/** Changes to an account's games, secrets and sessions queue here. Freeze its player first, if at all. */
export async function lockAccount(tx: Queries, id: string): Promise<Account> {
  await tx.$executeRaw`SELECT FROM "Account" WHERE "playerId" = ${id} FOR UPDATE`;
  return readAccount(tx, id);
}

export async function readAccount(queries: Queries, playerId: string): Promise<Account> {
  const account = await queries.account.findUnique({ where: { playerId } });
  if (!account) throw new Refusal(401, "signed-out", t.phrase("account-deleted"));
  return account;
}
