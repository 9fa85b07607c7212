import type { Queries } from "@/lib/server/db/client";
import { moveFriends } from "@/lib/server/friends/handover";
import { sentToken } from "@/lib/server/http/playerCookie";
import { moveResults } from "@/lib/server/results/merge";
import { digest } from "@/lib/server/secrets";
import { appendGames } from "./games";
import { lockPlayer } from "./rows";

/**
 * Gives the account everything that this browser's anonymous player has, and deletes that player.
 * So a repeat, even a simultaneous one, finds nothing left to do.
 */
export async function mergeAnonymousPlayer(
  tx: Queries,
  request: Request,
  accountId: string,
): Promise<void> {
  const token = sentToken(request);
  if (!token) return;
  await lockPlayer(tx, accountId);
  const [guest] = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Player" WHERE "tokenHash" = ${digest(token)} FOR UPDATE`;
  if (!guest) return;

  await keepDailies(tx, guest.id, accountId);
  await moveResults(tx, guest.id, accountId);
  await moveFriends(tx, guest.id, accountId);
  await tx.player.delete({ where: { id: guest.id } });
}

/** The browser may have lost its copies of these games, so the history takes the server's. */
async function keepDailies(tx: Queries, playerId: string, accountId: string): Promise<void> {
  const results = await tx.result.findMany({
    where: { playerId },
    select: { id: true, log: true, daily: { select: { par: true } } },
    orderBy: { date: "asc" },
  });
  const games = results.map(({ id, log, daily }) => ({ id, log, par: daily.par }));
  await appendGames(tx, accountId, games);
}
