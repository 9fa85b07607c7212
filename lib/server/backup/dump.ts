import { pipeline, Readable } from "node:stream";
import { constants, createGzip } from "node:zlib";
import { now } from "@/lib/server/clock";
import { db, type Queries } from "@/lib/server/db/client";
import { MIGRATIONS } from "@/lib/server/generated/migrations";
import { headerLine, rowLine, spool, trailerLine } from "./file";

const ROWS_PER_FETCH = 200;

/** These follow from other tables, so they are emptied on a restore but never copied. */
export const DERIVED_TABLES = ["Tally", "Report"];

/** A backup or a restore takes as long as the data needs. */
export const UNHURRIED = { timeout: 24 * 60 * 60 * 1000 };

/** Everything in the database at one moment, as the bytes of a backup. */
export async function dump(): Promise<Readable> {
  const client = await db();
  const file = await client.$transaction(
    (tx) => {
      const gzip = createGzip({ level: constants.Z_BEST_SPEED });
      // A failure reaches `spool`, through the last stream.
      return spool(pipeline(Readable.from(backupText(tx)), gzip, () => {}));
    },
    { ...UNHURRIED, isolationLevel: "RepeatableRead" },
  );
  return file.createReadStream({ start: 0 });
}

async function* backupText(tx: Queries): AsyncGenerator<string> {
  const migrations = MIGRATIONS.map(({ name }) => name);
  yield headerLine({ createdAt: now().toISOString(), migrations });
  let count = 0;
  for (const table of await storedTables(tx)) {
    await tx.$executeRawUnsafe(
      `DECLARE dumping NO SCROLL CURSOR FOR SELECT to_json(t.*)::text AS json FROM "${table}" t`,
    );
    for (;;) {
      const rows = await tx.$queryRawUnsafe<{ json: string }[]>(
        `FETCH ${ROWS_PER_FETCH} FROM dumping`,
      );
      if (rows.length === 0) break;
      count += rows.length;
      yield rows.map(({ json }) => rowLine({ table, json })).join("");
    }
    await tx.$executeRaw`CLOSE dumping`;
  }
  yield trailerLine(count);
}

/** The tables that hold data, as the database lists them, each after those that it refers to. */
export async function storedTables(tx: Queries): Promise<string[]> {
  const tables = await tx.$queryRaw<{ name: string }[]>`
    WITH RECURSIVE chain (id, path) AS (
      SELECT oid, ARRAY[oid] FROM pg_class
      WHERE relkind = 'r' AND relnamespace = quote_ident(current_schema())::regnamespace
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
