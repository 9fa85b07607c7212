// PostgreSQL as a host is handed it: somebody else's roles, schemas, defaults and certificates.
import pg from "pg";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { dump } from "@/lib/server/backup/dump";
import { restore } from "@/lib/server/backup/restore";
import { closeDatabase, db, transaction } from "@/lib/server/db/client";
import { migrate } from "@/lib/server/db/migrate";
import { deliver } from "@/lib/server/db/subscriptions";
import { loadEnv } from "@/lib/server/env";
import { MIGRATIONS } from "@/lib/server/generated/migrations";
import { logger } from "@/lib/server/logger";
import { NOON, seedDailies, TODAY, winningLog } from "@/tests/support/daily";
import { setTime } from "@/tests/support/database";
import { removeFolder, temporaryFolder } from "@/tests/support/folders";
import { startPostgres } from "@/tests/support/postgres";
import { Visitor } from "@/tests/support/visitor";
import { fullTest } from "@/tests/support/fullTest";

const DATA_DIR = temporaryFolder();
let postgres: Awaited<ReturnType<typeof startPostgres>>;
let database = "postgres";
let made = 0;

const urlOf = (user: string, query = "") =>
  Object.assign(new URL(postgres.url), { username: user, pathname: database, search: query }).href;

async function as<T>(user: string, work: (client: pg.Client) => Promise<T>) {
  const client = new pg.Client(urlOf(user));
  await client.connect();
  return work(client).finally(() => client.end());
}

const asOwner = (sql: string) => as("faceup", async (client) => (await client.query(sql)).rows);

async function newDatabase(options = "") {
  const name = `hosted_${++made}`;
  await asOwner(`CREATE DATABASE ${name} ${options}`);
  database = name;
}

async function open(url: string) {
  await closeDatabase();
  deliver(null);
  loadEnv({ DATABASE_URL: url, DATA_DIR, RATE_LIMITS: "off", LOG_LEVEL: "error" });
  return db();
}

/** The tables as the first release left them, wherever the user's search path put them. */
function installAsReleased(user: string) {
  return as(user, async (client) => {
    const exec = (sql: string) => client.query(sql);
    await migrate({ exec, query: client.query.bind(client) }, MIGRATIONS.slice(0, 4));
    await exec("COMMENT ON TABLE _prisma_migrations IS NULL");
  });
}

async function rankedPlayers() {
  return (await new Visitor().get(`/api/daily/${TODAY}/leaderboard`)).body.players;
}

/** Goes through Prisma's queries, our own, and the triggers. */
async function expectToWork() {
  await seedDailies(TODAY);
  expect((await (await db()).daily.findFirstOrThrow()).startsAt).toEqual(new Date(TODAY));
  const { status } = await new Visitor().post(`/api/daily/${TODAY}/results`, winningLog());
  expect([status, await rankedPlayers()]).toEqual([201, 1]);
}

async function schemasWithTables() {
  const rows = await asOwner("SELECT schemaname FROM pg_tables WHERE tablename = 'Player'");
  return rows.map(({ schemaname }) => schemaname).sort();
}

/** Does what the refusal tells the database's owner to do. */
async function obey(refused: Promise<unknown>) {
  const { message } = await refused.then(
    () => expect.unreachable(),
    (error) => error,
  );
  await asOwner(/ run: (.*)\.$/.exec(message)![1]!);
}

beforeAll(async () => {
  postgres = await startPostgres();
  await asOwner("CREATE ROLE ada LOGIN");
  setTime(NOON);
});
afterEach(async () => {
  await closeDatabase();
  vi.restoreAllMocks();
});
afterAll(async () => {
  await postgres.stop();
  removeFolder(DATA_DIR);
});

describe("the schema", () => {
  beforeEach(() => newDatabase());

  test("is the role's own, if it has one; a restore there names the right that it lacks", async () => {
    await asOwner("CREATE SCHEMA AUTHORIZATION ada");
    await open(urlOf("ada"));
    await expectToWork();
    await obey(restore(await dump(), true));
    await restore(await dump(), true);
    expect([await schemasWithTables(), await rankedPlayers()]).toEqual([["ada"], 1]);
  });

  test("is the one in the URL, so two installations share a database and nothing else", async () => {
    await open(urlOf("faceup"));
    await expectToWork();
    await open(urlOf("faceup", "schema=Free-Cell 2"));
    await expectToWork();
    await new Visitor().post(`/api/daily/${TODAY}/results`, winningLog());
    await restore(await dump(), true);
    expect(await rankedPlayers()).toBe(2);
    await open(urlOf("faceup"));
    expect(await rankedPlayers()).toBe(1);
    expect(await schemasWithTables()).toEqual(["Free-Cell 2", "public"]);
  });

  test("stays public for data that the first release put there despite the URL", async () => {
    await installAsReleased("faceup");
    await asOwner(`INSERT INTO "Setting" VALUES ('kept', ''); CREATE SCHEMA games`);
    const warn = vi.spyOn(logger(), "warn");
    for (const query of ["", "schema=games"]) {
      expect(await (await open(urlOf("faceup", query))).setting.count()).toBe(1);
    }
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/games.* data in public/)]]);

    // The move that the manual gives.
    const backup = await dump();
    const moved = await open(urlOf("faceup", "schema=games&options=-csearch_path=games"));
    expect(await moved.setting.count()).toBe(0);
    await restore(backup, false);
    await asOwner(`DELETE FROM public."Setting"`);
    expect(await (await open(urlOf("faceup", "schema=games"))).setting.count()).toBe(1);
  });

  test("stays public when the role is later given one of its own", async () => {
    await installAsReleased("faceup");
    await asOwner(`INSERT INTO "Setting" VALUES ('kept', ''); CREATE SCHEMA faceup`);
    await installAsReleased("faceup");
    expect(await (await open(urlOf("faceup"))).setting.count()).toBe(1);
  });

  test("is not another role's installation", async () => {
    await open(urlOf("faceup"));
    await asOwner("CREATE SCHEMA AUTHORIZATION ada");
    await open(urlOf("ada"));
    expect(await schemasWithTables()).toEqual(["ada", "public"]);
  });

  test.each(["", "schema=games"])("comes with its remedy when it is barred: ?%s", async (query) => {
    await asOwner("REVOKE CREATE ON SCHEMA public FROM PUBLIC");
    await obey(open(urlOf("ada", query)));
    await open(urlOf("ada", query));
    await expectToWork();
  });

  test("is not shared with another program's migrations", async () => {
    await as("faceup", (client) => {
      const connection = {
        exec: (sql: string) => client.query(sql),
        query: client.query.bind(client),
      };
      return migrate(connection, [{ name: "1_shop", sql: "SELECT" }]);
    });
    await expect(open(urlOf("faceup"))).rejects.toThrow(/another program.*schema=faceup/);
    await open(urlOf("faceup", "schema=faceup"));
    await expectToWork();
  });
});

describe("the server's defaults", () => {
  test("for dates, zones, isolation, strings and order change nothing", async () => {
    await newDatabase("LOCALE_PROVIDER icu ICU_LOCALE 'tr-u-kn' TEMPLATE template0");
    for (const setting of [
      "DateStyle = 'SQL, DMY'",
      "TimeZone = 'Pacific/Chatham'",
      "IntervalStyle = sql_standard",
      "default_transaction_isolation = serializable",
      "standard_conforming_strings = off",
    ]) {
      await asOwner(`ALTER DATABASE ${database} SET ${setting}`);
    }
    const { setting } = await open(urlOf("faceup"));
    await expectToWork();
    await restore(await dump(), true);
    expect((await new Visitor().get("/api/daily")).body.endsAt).toBe("2026-03-11T00:00:00.000Z");

    // Our locks rely on a transaction seeing what was committed while it waited.
    const seen = await transaction(async (tx) => {
      const before = await tx.setting.count();
      await setting.create({ data: { key: "meanwhile", value: "" } });
      return (await tx.setting.count()) - before;
    });
    expect(seen).toBe(1);
  });

  test("leave no daily dealt ahead, unless it was played", async () => {
    await newDatabase();
    await installAsReleased("faceup");
    await asOwner(`
      INSERT INTO "Daily" SELECT date, 1, '', '', 1, '', starts::timestamp, ends::timestamp, ends::timestamp
      FROM (VALUES
        ('2026-03-07', '2026-03-06 10:00', '2026-03-07 10:00'),
        ('2026-03-08', '2026-03-07 10:00', '2026-03-09 08:00'), -- The zone moved west,
        ('2026-03-09', '2026-03-09 00:00', '2026-03-10 00:00'), -- and back east.
        ('2026-03-10', '2026-03-10 00:00', '2026-03-11 00:00'),
        ('2026-03-11', '2026-03-10 09:00', '2026-03-12 00:00'),
        ('2026-03-12', '2026-03-10 09:01', '2026-03-13 00:00'),
        ('2026-03-13', '2026-03-10 09:02', '2026-03-14 00:00')) AS day (date, starts, ends);
      INSERT INTO "Player" (id, name, "createdAt") VALUES ('ada', 'Ada', now());
      INSERT INTO "Start" VALUES ('ada', '2026-03-11', now())`);
    const left = await (await open(urlOf("faceup"))).daily.findMany({ orderBy: { date: "asc" } });
    expect(left.map(({ date }) => date.slice(8))).toEqual(["07", "08", "09", "10", "11"]);
  });

  test("for the encoding are refused if too narrow, unless the database is in use", async () => {
    await newDatabase("ENCODING 'LATIN1' TEMPLATE template0");
    await expect(open(urlOf("faceup"))).rejects.toThrow(/encoding is LATIN1.*ENCODING 'UTF8'/);
    expect(await schemasWithTables()).toEqual([]);
    await installAsReleased("faceup");
    await open(urlOf("faceup"));
    await expectToWork();
  });
});

fullTest("each failure of TLS under a private authority names a remedy that works", async () => {
  await newDatabase();
  const byAddress = (query: string) => open(urlOf("faceup", query));
  const byName = (query: string) => open(urlOf("faceup", query).replace("127.0.0.1", "localhost"));
  await expect(byName("sslmode=require")).rejects.toThrow(/sslmode=disable/);

  const authority = `sslrootcert=${await postgres.requireTls()}`;
  await expect(byName("")).rejects.toThrow(/add sslmode=verify-full/);
  await expect(byName("sslmode=require")).rejects.toThrow(/sslrootcert=.*sslmode=no-verify/);
  await expect(byName("sslrootcert=ca.pem")).rejects.toThrow(/ca\.pem.*full paths/);
  await expect(byAddress(authority)).rejects.toThrow(/uselibpqcompat=true&sslmode=verify-ca/);

  await byName("sslmode=no-verify");
  await byAddress(`uselibpqcompat=true&sslmode=verify-ca&${authority}`);
  await byName(`sslmode=require&${authority}`);
  await expectToWork();
});
