import { now } from "@/lib/server/clock";
import type { Queries } from "@/lib/server/db/client";
import { isUniqueViolation } from "@/lib/server/db/errors";
import { timestamp } from "@/lib/server/db/sql";
import { Refusal } from "@/lib/server/refusal";
import { acceptableName } from "./check";
import { skeleton } from "./skeleton";

/** The tidied name, if this player (or a newcomer, with null) may have it. */
export async function requireFreeName(
  queries: Queries,
  typed: string,
  playerId: string | null,
): Promise<string> {
  const name = acceptableName(typed);
  if (!name.ok) throw new Refusal(422, "bad-name", name.error);
  const where = { skeleton: skeleton(name.value) };
  if (await queries.hiddenName.findFirst({ where })) {
    throw new Refusal(422, "bad-name", "The host does not allow that name. Please choose another.");
  }
  const account = await queries.account.findUnique({ where, select: { playerId: true } });
  if (account && account.playerId !== playerId) throw nameTaken();
  return name.value;
}

export function nameTaken(): Refusal {
  return new Refusal(
    409,
    "name-taken",
    "That name, or one that looks like it, is another player's.",
  );
}

/** Takes a name that `requireFreeName` returned. An account signs in with its new name. */
export async function renamePlayer(tx: Queries, playerId: string, name: string): Promise<void> {
  await tx.player.updateMany({ where: { id: playerId }, data: { name, hiddenName: null } });
  await tx.account
    .updateMany({ where: { playerId }, data: { name, skeleton: skeleton(name) } })
    .catch((error: unknown) => {
      throw isUniqueViolation(error) ? nameTaken() : error;
    });
  await showNameOnOpenBoards(tx, playerId);
}

/** Closed boards never change, so they keep the name that they closed with. */
export async function showNameOnOpenBoards(tx: Queries, playerId: string): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Result" SET name = player.name, "hiddenName" = player."hiddenName"
    FROM "Player" player, "Daily" daily
    WHERE player.id = ${playerId} AND "playerId" = ${playerId}
      AND daily.date = "Result".date AND daily."closesAt" > ${timestamp(now())}`;
}
