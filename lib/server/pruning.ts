// Removes what nobody can miss: docs/hosting.md has the list. The embedded database works on the
// main thread, so each statement is small, and requests are served between them. Instances that
// prune at the same moment pass over each other's rows.
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { now } from "./clock";
import { join, raw, rowsFrom, sql, type Sql, timestamp, transaction } from "./db/client";
import { COOKIE_SECONDS } from "./http/caller";
import { logger } from "./logger";

/** How long a visitor who has nothing at all is waited for. */
export const IDLE_PLAYER_DAYS = 30;
export const PLAYERS_A_BATCH = 100;

const REST_MS = 20;
const DAY_MS = 86_400_000;

/** Tables whose rows say when they expire. A race takes thousands of moves along. */
export const EXPIRING = {
  Race: { key: "code", batch: 2 },
  Session: { key: "id", batch: 200 },
  Throttle: { key: "key", batch: 200 },
};

/** Whatever ties a player to something that they or others would miss. */
export const KEEPS_A_PLAYER = {
  Account: "playerId",
  Result: "playerId",
  League: "ownerId",
  LeagueMember: "playerId",
  LeagueRemoval: "playerId",
  Race: "hostId",
  Racer: "playerId",
};

export async function pruneExpired(signal?: AbortSignal): Promise<void> {
  for (const [table, { key, batch }] of Object.entries(EXPIRING)) {
    const [from, id] = [raw(`"${table}"`), raw(key)];
    await inBatches(table, signal, async () => {
      const { length } = await rowsFrom(sql`
        DELETE FROM ${from} WHERE ${id} = ANY (ARRAY(
          SELECT ${id} FROM ${from} WHERE "expiresAt" <= ${timestamp(now())}
          ORDER BY "expiresAt" LIMIT ${batch} FOR UPDATE SKIP LOCKED))
        RETURNING 1`);
      return { removed: length, more: length === batch };
    });
  }
}

/** No index can tell who has nothing, so this walks through all the players. */
export async function prunePlayers(signal?: AbortSignal): Promise<void> {
  let after = "";
  await inBatches("Player", signal, async () => {
    const players = await rowsFrom<{ id: string; idle: boolean }>(sql`
      SELECT id, ${isIdle()} AS idle FROM (
        SELECT * FROM "Player" WHERE id > ${after} ORDER BY id LIMIT ${PLAYERS_A_BATCH}) player
      ORDER BY id`);
    after = players.at(-1)?.id ?? after;
    const ids = players.filter(({ idle }) => idle).map(({ id }) => id);
    const removed = ids.length > 0 ? await deleteIfIdle(ids) : 0;
    return { removed, more: players.length === PLAYERS_A_BATCH };
  });
}

/**
 * Locks first, and then looks again. One statement would not see a result that was committed while
 * it ran, and would delete that along with its player.
 */
function deleteIfIdle(ids: string[]): Promise<number> {
  return transaction(async (tx) => {
    const locked = await tx.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Player" WHERE id = ANY(${ids}::text[]) FOR UPDATE SKIP LOCKED`;
    return tx.$executeRaw`
      DELETE FROM "Player" player WHERE id = ANY(${locked.map(({ id }) => id)}::text[]) AND ${isIdle()}`;
  });
}

/** A name that somebody chose is kept for as long as their cookie can come back. */
function isIdle(): Sql {
  const daysAgo = (days: number): Sql => timestamp(new Date(now().getTime() - days * DAY_MS));
  // A renewal is noted only once a day.
  const [idle, cookieGone] = [daysAgo(IDLE_PLAYER_DAYS), daysAgo(COOKIE_SECONDS / 86_400 + 1)];
  // OFFSET keeps each look-up on its index, where the planner might read a whole table.
  const hasNone = Object.entries(KEEPS_A_PLAYER).map(([table, column]) =>
    raw(`NOT EXISTS (SELECT FROM "${table}" WHERE "${column}" = player.id OFFSET 0)`),
  );
  return sql`(
    coalesce("renewedAt", "createdAt") < CASE WHEN "generatedName" IS NULL THEN ${cookieGone} ELSE ${idle} END
    AND "hiddenName" IS NULL AND ${join(hasNone, " AND ")}
    AND NOT EXISTS (SELECT FROM "Start" WHERE "playerId" = player.id AND "startedAt" >= ${idle} OFFSET 0))`;
}

async function inBatches(
  table: string,
  signal: AbortSignal | undefined,
  batch: () => Promise<{ removed: number; more: boolean }>,
): Promise<void> {
  let rows = 0;
  while (!signal?.aborted) {
    const { removed, more } = await batch();
    rows += removed;
    if (!more) break;
    await sleep(REST_MS);
    // Timers that keep falling due all run before any socket is read.
    await nextTurn();
  }
  if (rows > 0) logger().info({ table, rows }, "Pruned");
}
