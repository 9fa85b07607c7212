import { now } from "./clock";
import { batched } from "./db/batch";
import { join, rowsFrom, sql, timestamp } from "./db/sql";
import type { Player } from "./identity";
import { generateName } from "./names/generate";

type Row = Player & { readonly tokenHash: string };

export const findAnonymous = batched(async (tokenHashes: string[]) => {
  const rows = await rowsFrom<Row>(sql`
    SELECT id, name, "tokenHash" FROM "Player" WHERE "tokenHash" IN (${join(tokenHashes)})`);
  return tokenHashes.map((tokenHash) => playerIn(rows, tokenHash));
});

/** Requests that race with one cookie all get the same player. */
export const createAnonymous = batched(async (tokenHashes: string[]) => {
  const values = [...new Set(tokenHashes)]
    .sort()
    .map((hash) => sql`(gen_random_uuid(), ${hash}, ${generateName()}, ${timestamp(now())})`);
  const rows = await rowsFrom<Row>(sql`
    INSERT INTO "Player" (id, "tokenHash", name, "createdAt") VALUES ${join(values)}
    ON CONFLICT ("tokenHash") DO UPDATE SET "tokenHash" = excluded."tokenHash"
    RETURNING id, name, "tokenHash"`);
  return tokenHashes.map((tokenHash) => playerIn(rows, tokenHash)!);
});

function playerIn(rows: Row[], tokenHash: string): Player | null {
  const row = rows.find((each) => each.tokenHash === tokenHash);
  return row ? { id: row.id, name: row.name } : null;
}
