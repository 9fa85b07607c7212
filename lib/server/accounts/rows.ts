import type { Queries } from "@/lib/server/db/client";
import type { Account } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";

/** Until the transaction ends, no row that points at this player can be added. */
export async function lockPlayer(tx: Queries, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Player" WHERE id = ${id} FOR UPDATE`;
}

/** Changes to an account's games, secrets and sessions take turns. Lock its player first, if at all. */
export async function lockAccount(tx: Queries, id: string): Promise<Account> {
  await tx.$executeRaw`SELECT FROM "Account" WHERE "playerId" = ${id} FOR UPDATE`;
  return readAccount(tx, id);
}

export async function readAccount(queries: Queries, playerId: string): Promise<Account> {
  const account = await queries.account.findUnique({ where: { playerId } });
  if (!account) throw new Refusal(401, "signed-out", "This account has been deleted.");
  return account;
}
