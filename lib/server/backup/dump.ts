import { pipeline, Readable } from "node:stream";
import { constants, createGzip } from "node:zlib";
import { now } from "@/lib/server/clock";
import { db, type Queries } from "@/lib/server/db/client";
import { MIGRATIONS } from "@/lib/server/generated/migrations";
import { headerLine, rowLine, trailerLine } from "./format";
import { spool } from "./spool";
import { storedTables, UNHURRIED } from "./tables";

const ROWS_PER_FETCH = 200;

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
