import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { cp, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { DERIVED_TABLES } from "@/lib/server/backup/dump";
import { setClock } from "@/lib/server/clock";
import { closeDatabase, db } from "@/lib/server/db/client";
import { createCluster } from "@/lib/server/db/embedded";
import { deliver } from "@/lib/server/db/subscriptions";
import { loadEnv } from "@/lib/server/env";

const serverUrl = process.env.TEST_DATABASE_URL;
let variables: Record<string, string | undefined> = {};

/**
 * Gives this test file a real database of its own, emptied before each test: embedded, or on the
 * PostgreSQL server at TEST_DATABASE_URL.
 */
export function useDatabase(settings: Record<string, string> = {}) {
  const name = `faceup_test_${randomBytes(6).toString("hex")}`;

  beforeAll(async () => {
    const DATA_DIR = serverUrl ? await mkdtemp(join(tmpdir(), "faceup-")) : await newDataFolder();
    if (serverUrl) await onServer(`CREATE DATABASE ${name}`);
    const DATABASE_URL = serverUrl && Object.assign(new URL(serverUrl), { pathname: name }).href;
    variables = { DATA_DIR, DATABASE_URL, RATE_LIMITS: "off", LOG_LEVEL: "error", ...settings };
    configure({});
    await db();
  });

  beforeEach(async () => {
    configure({});
    setClock(Date.now);
    await emptyDatabase();
  });

  afterAll(async () => {
    await closeDatabase();
    if (serverUrl) await onServer(`DROP DATABASE ${name} WITH (FORCE)`);
    await rm(variables.DATA_DIR!, { recursive: true });
  });
}

/** Changes settings until the test ends. */
export function configure(settings: Record<string, string | undefined>) {
  loadEnv({ ...variables, ...settings });
}

/** Stops the server's clock at this moment. */
export function setTime(moment: string | number | Date) {
  setClock(() => new Date(moment).getTime());
}

export async function emptyDatabase() {
  const client = await db();
  const tables = await client.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables
    WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'
    ORDER BY tablename = ANY(${DERIVED_TABLES}::text[])`;
  const deletions = tables.map(({ name }) => `DELETE FROM "${name}";`).join(" ");
  await client.$executeRawUnsafe(`DO $$ BEGIN ${deletions} END $$`);
  deliver(null);
}

/** A DATA_DIR with an empty cluster. Making one takes seconds, so it is copied from a kept one. */
export async function newDataFolder() {
  const manifest = new URL("../../node_modules/@electric-sql/pglite/package.json", import.meta.url);
  const { version } = JSON.parse(readFileSync(manifest, "utf8"));
  const template = new URL(`../../node_modules/.cache/pglite-${version}`, import.meta.url);
  const folder = await mkdtemp(join(tmpdir(), "faceup-"));
  const cluster = join(folder, "database");
  if (existsSync(template)) {
    await cp(template, cluster, { recursive: true });
  } else {
    await createCluster(cluster);
    const draft = new URL(`${template.href}-${process.pid}`);
    await cp(cluster, draft, { recursive: true });
    await rename(draft, template).catch(() => rm(draft, { recursive: true }));
  }
  return folder;
}

async function onServer(sql: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}
