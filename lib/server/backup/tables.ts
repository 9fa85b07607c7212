import type { Queries } from "@/lib/server/db/client";
import { MIGRATIONS } from "@/lib/server/generated/migrations";

/** Triggers fill these from other tables, so they are emptied on a restore but never copied. */
export const DERIVED_TABLES = ["Tally"];

/** A backup or a restore takes as long as the data needs. */
export const UNHURRIED = { timeout: 24 * 60 * 60 * 1000 };

/** The tables that hold data, as the database lists them, each after those that it refers to. */
export async function storedTables(tx: Queries): Promise<string[]> {
  const tables = await tx.$queryRaw<{ name: string }[]>`
    WITH RECURSIVE chain (id, path) AS (
      SELECT oid, ARRAY[oid] FROM pg_class
      WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace
      UNION ALL
      SELECT conrelid, path || conrelid FROM pg_constraint JOIN chain ON confrelid = id
      WHERE conrelid <> ALL (path)
    )
    SELECT relname::text AS name FROM chain JOIN pg_class ON oid = id
    GROUP BY relname ORDER BY max(cardinality(path)), relname`;
  // A database may be shared: other programs' tables are neither copied nor emptied.
  const ours = (name: string): boolean => MIGRATIONS.some(({ sql }) => sql.includes(`"${name}"`));
  return tables
    .map(({ name }) => name)
    .filter((name) => ours(name) && !DERIVED_TABLES.includes(name));
}
