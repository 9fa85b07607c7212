import { PAGE_BYTES, PAGE_GAMES } from "@/lib/api/sync";
import type { Queries } from "@/lib/server/db/client";
import { lockAccount } from "./rows";

export interface StoredGame {
  readonly id: string;
  /** As JSON. */
  readonly log: string;
  readonly par: number | null;
}

export interface PlacedGame extends StoredGame {
  readonly position: number;
}

/**
 * Adds the games that are new, and returns them. A finished log never changes, so the first copy
 * stands. The lock makes positions commit in order, or a reader could pass over one for ever.
 */
export async function appendGames(
  tx: Queries,
  accountId: string,
  games: readonly StoredGame[],
): Promise<PlacedGame[]> {
  const { lastPosition } = await lockAccount(tx, accountId);
  const stored = await tx.syncedGame.findMany({
    where: { accountId, id: { in: games.map(({ id }) => id) } },
    select: { id: true },
  });
  const known = new Set(stored.map(({ id }) => id));
  const added: PlacedGame[] = [];
  for (const game of games) {
    if (!known.has(game.id)) added.push({ ...game, position: lastPosition + added.length + 1 });
    known.add(game.id);
  }
  if (added.length === 0) return added;

  await tx.syncedGame.createMany({ data: added.map((game) => ({ ...game, accountId })) });
  const bytes = added.reduce((sum, { log }) => sum + Buffer.byteLength(log), 0);
  await tx.account.update({
    where: { playerId: accountId },
    data: { lastPosition: { increment: added.length }, storedBytes: { increment: bytes } },
  });
  return added;
}

/** One page of the games after a position. It has at least one, if there is any. */
export function gamesAfter(
  queries: Queries,
  accountId: string,
  position: number,
): Promise<PlacedGame[]> {
  return queries.$queryRaw<PlacedGame[]>`
    SELECT id, log, par, position FROM (
      SELECT *, sum(octet_length(log)) OVER (ORDER BY position) AS bytes FROM "SyncedGame"
      WHERE "accountId" = ${accountId}
        AND position BETWEEN ${position + 1} AND ${position + PAGE_GAMES}) page
    WHERE bytes <= ${PAGE_BYTES} OR position = ${position + 1}
    ORDER BY position`;
}

/** As a history file holds it. */
export function asFiled({ log, par }: StoredGame): object {
  return { ...(JSON.parse(log) as object), par };
}
