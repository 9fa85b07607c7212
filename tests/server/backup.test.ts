import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { storedTables } from "@/lib/server/backup/dump";
import { db } from "@/lib/server/db/client";
import { env } from "@/lib/server/env";
import { Prisma } from "@/lib/server/generated/client";
import { MIGRATIONS } from "@/lib/server/generated/migrations";
import { adminToken } from "@/lib/server/secrets";
import { configure, emptyDatabase, useDatabase } from "@/tests/support/database";
import { Visitor } from "@/tests/support/visitor";

useDatabase();

const GOLDEN = readFileSync(new URL("golden/backup-v1.jsonl", import.meta.url), "utf8");
const ROUTE = "/api/admin/backup";
const visitor = new Visitor();
const asHost = () => ({ authorization: `Bearer ${adminToken()}` });
const execute = async (sql: string) => (await db()).$executeRawUnsafe(sql);

async function backUp() {
  const response = await visitor.fetch(ROUTE, { headers: asHost() });
  return Buffer.from(await response.arrayBuffer());
}

async function restore(file: string | Buffer, replace = true) {
  const init = { method: "PUT", headers: asHost(), body: Buffer.from(file) };
  const response = await visitor.fetch(`${ROUTE}?replace=${replace}`, init);
  return { status: response.status, ...(await response.json()) };
}

/** Every row of every model, read without the code under test. */
async function contents() {
  const tables: Record<string, unknown[]> = {};
  for (const model of Object.keys(Prisma.ModelName)) {
    tables[model] = await (
      await db()
    ).$queryRawUnsafe(`SELECT * FROM "${model}" t ORDER BY t::text`);
  }
  return tables;
}

/** Every text is the same awkward one, so every reference holds. */
async function fillEveryTable() {
  const client = await db();
  const samples: Record<string, unknown> = {
    text: `'"\\ $1\n\u2028🂡`,
    integer: 7,
    boolean: true,
    "timestamp without time zone": "2026-03-01T09:30:00.123",
  };
  for (const table of await storedTables(client)) {
    const columns = await client.$queryRaw<{ name: string; type: string }[]>`
      SELECT column_name::text AS name, data_type::text AS type FROM information_schema.columns
      WHERE table_name = ${table} AND column_name <> 'unranked'`;
    const row = Object.fromEntries(columns.map(({ name, type }) => [name, samples[type]]));
    await client.$executeRawUnsafe(
      `INSERT INTO "${table}" SELECT * FROM json_populate_record(null::"${table}", $1::text::json)`,
      JSON.stringify(row),
    );
  }
}

test("every table survives a round trip, in many batches if it is large", async () => {
  await fillEveryTable();
  await execute(`INSERT INTO "Setting" SELECT n, repeat('é', 5000) FROM generate_series(1, 450) n`);
  const before = await contents();
  // A report is drawn up anew after a restore.
  expect(Object.keys(before).filter((model) => before[model]!.length === 0)).toEqual(["Report"]);

  const backup = await backUp();
  await emptyDatabase();
  expect(await restore(backup, false)).toMatchObject({ status: 200 });
  expect(await contents()).toEqual(before);
  expect(readdirSync(env().dataDir).filter((name) => name.startsWith("spool"))).toEqual([]);
});

test.each([
  ["as written", gzipSync(GOLDEN)],
  ["unzipped", GOLDEN],
  ["saved on Windows", `\ufeff${GOLDEN.replaceAll("\n", "\r\n")}\r\n`],
  ["saved as UTF-16", Buffer.from(`\ufeff${GOLDEN}`, "utf16le")],
])("a version 1 backup restores for ever, %s", async (_, file) => {
  expect(await restore(file)).toEqual({
    status: 200,
    rows: 6,
    createdAt: "2026-03-04T00:00:00.000Z",
  });
  const { body } = await visitor.get("/api/daily/2026-03-01/leaderboard");
  expect(body).toMatchObject({ players: 1, entries: [{ rank: 1, name: "Zoë 李" }] });
});

test("an older backup goes through the migrations that came after it", async () => {
  const addColumn = `ALTER TABLE "Setting" ADD later text`;
  await execute(addColumn);
  MIGRATIONS.push({
    name: "later",
    sql: `${addColumn}; UPDATE "Setting" SET later = upper(value);`,
  });
  onTestFinished(async () => {
    MIGRATIONS.pop();
    await execute(`ALTER TABLE "Setting" DROP later`);
  });
  await restore(GOLDEN);
  expect((await contents()).Setting).toEqual([{ key: "sample", value: "kept", later: "KEPT" }]);
});

test("another program's table is neither copied nor emptied", async () => {
  await execute(`CREATE TABLE neighbour AS SELECT 'theirs' AS secret`);
  onTestFinished(async () => void (await execute("DROP TABLE neighbour")));
  const backup = await backUp();
  expect(gunzipSync(backup).toString()).not.toContain("theirs");
  await restore(backup);
  expect(await (await db()).$queryRaw`SELECT * FROM neighbour`).toEqual([{ secret: "theirs" }]);
});

describe("a refused restore changes nothing", () => {
  const zipped = gzipSync(GOLDEN);
  const without = (start: string) =>
    GOLDEN.split("\n")
      .filter((line) => !line.startsWith(start))
      .join("\n");

  test.each([
    ["an empty file", "", "not a Faceup backup"],
    ["other JSON", '{"version":1}', "not a Faceup backup"],
    ["a picture", Buffer.from("89504e470d0a1a0a", "hex"), "not a Faceup backup"],
    ["a newer format", GOLDEN.replace('"version":1', '"version":2'), "newer Faceup (format 2)"],
    ["a newer schema", GOLDEN.replace('_ranking"', '_ranking","x"'), "newer Faceup (migration x)"],
    ["a cut archive", zipped.subarray(0, -4), "cut short"],
    [
      "a wrong checksum",
      Buffer.from(zipped).fill(0, zipped.length - 8, zipped.length - 4),
      "damaged",
    ],
    ["no last line", without('{"rows"'), "cut short"],
    ["a lost row", without('["Start"'), "5 of its 6 rows"],
    ["a broken line", GOLDEN.replace('["Setting"', "Setting"), "damaged at line 5"],
    ["two backups in one", GOLDEN + GOLDEN, "more after its last line"],
    ["an unknown table", GOLDEN.replace('"Start"', '"pg_authid"'), "unknown table"],
    ["a wrong type", GOLDEN.replace('"hints":0', '"hints":"none"'), "A row of Result is damaged"],
    ["a result with no player", without('["Player"'), "A row of Result is damaged"],
  ])("%s", async (_, file, cause) => {
    await fillEveryTable();
    const before = await contents();
    expect(await restore(file)).toMatchObject({
      status: 422,
      detail: expect.stringContaining(cause),
    });
    expect(await contents()).toEqual(before);
  });

  test("a database with players, unless it is to be replaced", async () => {
    await visitor.post("/api/player");
    const before = await contents();
    expect(await restore(GOLDEN, false)).toMatchObject({ status: 409, code: "not-empty" });
    expect(await contents()).toEqual(before);
  });
});

test("a DATA_DIR that cannot hold the file is named as the cause", async () => {
  configure({ DATA_DIR: import.meta.filename, ADMIN_TOKEN: "token" });
  const { status, body } = await visitor.get(ROUTE, asHost());
  expect([status, body.detail]).toEqual([507, expect.stringContaining("it is not a folder")]);
});

test.each(["GET", "PUT"])("%s needs the host's token", async (method) => {
  expect((await visitor.send(method, ROUTE)).status).toBe(401);
});
