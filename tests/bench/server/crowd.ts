import { closeDatabase, db } from "@/lib/server/db/client";
import { loadEnv } from "@/lib/server/env";
import { PLAYER_COOKIE } from "@/lib/server/http/caller";
import { formatCursor } from "@/lib/server/leaderboard/pages";
import type { Placing } from "@/lib/server/leaderboard/ranking";
import { seedDailies, winningLog } from "@/tests/support/daily";

/** Known players with no result yet, for the submissions. */
export const NEWCOMERS = 50_000;
const BATCH = 50_000;

export const cookieOf = (player: number) => `${PLAYER_COOKIE}=${String(player).padStart(43, "0")}`;

/** Digits can spell words that the name filter refuses. */
export const harmlessName = (n: number) =>
  `Guest ${String(n).replace(/\d/g, (digit) => "bdhjmpqrvw"[Number(digit)]!)}`;

/**
 * Fills a day's board with synthetic results of full-size logs, spread as a real day's might be.
 * Returns cursors from all over it: more of them than the server keeps pages.
 */
export async function seedCrowd(
  settings: Record<string, string>,
  date: string,
  results: number,
  logs = [winningLog()],
) {
  loadEnv(settings);
  const client = await db();
  await seedDailies(date);
  await client.setting.createMany({
    data: logs.map((log, n) => ({ key: `log${n}`, value: JSON.stringify(log) })),
  });
  await client.$executeRaw`
    INSERT INTO "Player" (id, "tokenHash", name, "createdAt")
    SELECT md5('player' || n)::uuid,
      translate(encode(sha256(lpad(n::text, 43, '0')::bytea), 'base64'), '+/=', '-_'),
      'Player ' || n, ${date}::timestamp
    FROM generate_series(0, ${results + NEWCOMERS - 1}::int) n`;

  for (let first = 0; first < results; first += BATCH) {
    await client.$executeRaw`
      WITH dice AS (
        SELECT n, abs(hashint4(n)) % 1000 a, abs(hashint4(-n)) % 1000 b, abs(hashint4(n # 2e8::int)) % 1000 c
        FROM generate_series(${first}::int, ${Math.min(first + BATCH, results) - 1}::int) n
      ), games AS (
        SELECT n, 40 + (a + b) / 20 moves, 40000 + (a + c) * (b + c) / 5 ms, (n % 4 = 0)::int hints FROM dice
      )
      INSERT INTO "Result" (id, "playerId", date, name, won, score, moves, "timeMs", hints,
        "serverTimed", "receivedAt", log)
      SELECT md5('result' || n)::uuid, md5('player' || n)::uuid, ${date}, 'Player ' || n, true,
        1020 + greatest(0, 600 - ms / 1000) + 4 * (150 - moves) - 40 * hints, moves, ms, hints,
        n % 3 > 0, ${date}::timestamp + n * interval '1 ms', (SELECT value FROM "Setting" WHERE key = 'log' || n % ${logs.length}::int)
      FROM games`;
  }
  await client.$executeRaw`VACUUM ANALYZE`;
  const places = await client.$queryRaw<Placing[]>`
    SELECT id, score, moves, "timeMs", "receivedAt" FROM "Result" ORDER BY id LIMIT 2000`;
  await closeDatabase();
  return places.map(formatCursor);
}
