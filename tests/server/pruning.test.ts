import { beforeEach, expect, test } from "vitest";
import { RACE_LIFE_MS } from "@/lib/api/race";
import { SESSION_SECONDS } from "@/lib/server/accounts/sessions";
import { now } from "@/lib/server/clock";
import { db } from "@/lib/server/db/client";
import { setNameHidden } from "@/lib/server/moderation";
import * as pruning from "@/lib/server/pruning";
import { Device, dumpDatabase, endedGame, newMember, signedIn } from "@/tests/support/accounts";
import { NOON, seedDailies, TODAY, winningLog } from "@/tests/support/daily";
import { setTime, useDatabase } from "@/tests/support/database";
import { hostedLobby, leagueOf, lobbyOf, players, wait } from "@/tests/support/friends";
import { Visitor } from "@/tests/support/visitor";

const DAY_MS = 86_400_000;
const IDLE_MS = pruning.IDLE_PLAYER_DAYS * DAY_MS;

useDatabase();
beforeEach(async () => {
  setTime(NOON);
  await seedDailies(TODAY);
});

async function prune() {
  await pruning.pruneExpired();
  await pruning.prunePlayers();
}

async function newcomer() {
  const visitor = new Visitor();
  await visitor.post("/api/player");
  return visitor;
}

const isKnown = async (visitor: Visitor) => (await visitor.get("/api/player")).status === 200;

async function seedIdlePlayers(count: number) {
  const data = Array.from({ length: count }, (_, n) => ({
    name: `Idle ${n}`,
    generatedName: `Idle ${n}`,
    createdAt: now(),
  }));
  await (await db()).player.createMany({ data });
}

test("a player with nothing goes after 30 days away, and one who came back stays", async () => {
  const [away, back, starter, late] = await Promise.all([1, 2, 3, 4].map(newcomer));
  await starter!.post(`/api/daily/${TODAY}/start`);
  await lobbyOf(away!);
  wait(IDLE_MS);
  await prune();
  expect(await isKnown(away!)).toBe(true);

  await back!.post("/api/player");
  await late!.post(`/api/daily/${TODAY}/start`);
  wait(1);
  await prune();
  const known = await Promise.all([away!, back!, starter!, late!].map(isKnown));
  expect(known).toEqual([false, true, false, true]);
});

test("a chosen name is kept until its cookie cannot come back", async () => {
  const [ada] = await players("Ada");
  wait(400 * DAY_MS);
  await prune();
  expect(await isKnown(ada)).toBe(true);
  wait(2 * DAY_MS);
  await prune();
  expect(await isKnown(ada)).toBe(false);
});

test("results, leagues, accounts, synced games and the host's decisions stay for good", async () => {
  const [winner, owner, member, removed, rude] = await Promise.all([1, 2, 3, 4, 5].map(newcomer));
  await winner!.post(`/api/daily/${TODAY}/start`);
  await winner!.post(`/api/daily/${TODAY}/results`, winningLog());
  const league = await leagueOf(owner!, member!, removed!);
  const { members } = (await removed!.get(league)).body;
  const { id } = members.find(({ you }) => you);
  expect((await owner!.send("DELETE", `${league}/members/${id}`)).status).toBe(204);
  await setNameHidden((await rude!.get("/api/player")).body.name, true);
  await (await newMember("Alice")).upload([endedGame()]);
  const { session, throttle } = await db();
  await Promise.all([session.deleteMany(), throttle.deleteMany()]);

  const before = await dumpDatabase();
  wait(3650 * DAY_MS);
  await prune();
  expect(await dumpDatabase()).toBe(before);
});

test.each([
  ["racer", lobbyOf],
  ["host", (host: Visitor) => hostedLobby(host, {})],
])("a %s stays as long as the race", async (_, enter) => {
  const racer = await newcomer();
  wait(IDLE_MS + DAY_MS);
  await enter(racer);
  await prune();
  expect(await isKnown(racer)).toBe(true);
  wait(RACE_LIFE_MS);
  await prune();
  expect(await isKnown(racer)).toBe(false);
});

test("every table that points at a player is one that pruning asks", async () => {
  const tables = await (
    await db()
  ).$queryRaw<{ name: string }[]>`
    SELECT relname::text AS name FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
    WHERE confrelid = '"Player"'::regclass`;
  const asked = [...Object.keys(pruning.KEEPS_A_PLAYER), "Start"];
  expect(tables.map(({ name }) => name).sort()).toEqual(asked.sort());
});

test("a device whose player has gone carries on with the same cookie", async () => {
  const device = await newcomer();
  const cookies = [...device.cookies];
  wait(IDLE_MS + 1);
  await prune();
  expect(await isKnown(device)).toBe(false);

  // A tab that stayed open does not introduce itself again.
  const today = now().toISOString().slice(0, 10);
  await seedDailies(today);
  expect((await device.get("/api/leagues")).body).toEqual({ leagues: [] });
  expect((await device.post(`/api/daily/${TODAY}/results`, winningLog())).status).toBe(201);
  expect((await device.post(`/api/daily/${today}/start`)).status).toBe(200);
  await prune();
  expect((await device.get(`/api/daily/${TODAY}/me`)).body).toMatchObject({ won: true });
  expect([...device.cookies]).toEqual(cookies);
});

test("sessions and counts of attempts go when they end, and no sooner", async () => {
  await newMember("Alice");
  await new Device().signIn("Alice", "a wrong guess");
  const { session, throttle } = await db();
  await prune();
  expect(await throttle.count()).toBeGreaterThan(0);

  wait(SESSION_SECONDS * 1000 - 1);
  const phone = await signedIn("Alice");
  await prune();
  expect(await session.count()).toBe(2);
  wait(DAY_MS);
  await prune();
  expect([await session.count(), await throttle.count()]).toEqual([1, 0]);
  expect(await phone.account()).toMatchObject({ name: "Alice" });
});

test("two sweeps at once get through many batches, and let requests in between", async () => {
  const total = 3 * pruning.PLAYERS_A_BATCH + 1;
  await seedIdlePlayers(total);
  const { player, throttle } = await db();
  const keys = Array.from({ length: 3 * pruning.EXPIRING.Throttle.batch }, (_, n) => String(n));
  await throttle.createMany({ data: keys.map((key) => ({ key, attempts: 1, expiresAt: now() })) });
  wait(IDLE_MS + 1);

  let done = false;
  const sweeps = Promise.all([prune(), prune()]).finally(() => (done = true));
  const seen: number[] = [];
  while (!done) seen.push(await new Promise(setImmediate).then(() => player.count()));
  await sweeps;
  expect(seen.some((count) => count > 0 && count < total)).toBe(true);
  expect([await player.count(), await throttle.count()]).toEqual([0, 0]);
});

test("a server that is stopping ends the sweep after its batch", async () => {
  await seedIdlePlayers(pruning.PLAYERS_A_BATCH + 5);
  wait(IDLE_MS + 1);
  const stopping = new AbortController();
  const sweep = pruning.prunePlayers(stopping.signal);
  stopping.abort();
  await sweep;
  expect(await (await db()).player.count()).toBe(5);
});
