import { beforeEach, expect, test } from "vitest";
import { addDays } from "@/lib/game/calendar";
import { db } from "@/lib/server/db/client";
import { Device, dumpDatabase, newMember, PASSWORD, signedIn } from "@/tests/support/accounts";
import { DAY_MS, DEAL, NOON, seedDailies, TODAY, winningLog } from "@/tests/support/daily";
import { setTime, useDatabase } from "@/tests/support/database";

useDatabase();

const TOMORROW = addDays(TODAY, 1);
let clock = NOON;

beforeEach(async () => {
  setTime((clock = NOON));
  await seedDailies(TODAY, TOMORROW, addDays(TODAY, 2));
});

async function newGuest(name = "Guest") {
  const guest = new Device();
  await guest.post("/api/player");
  await guest.send("PATCH", "/api/player", { name });
  return guest;
}

async function win(device: Device, timeMs: number, date = TODAY) {
  setTime((clock += 1000));
  const log = winningLog({ timeMs, date });
  expect((await device.post(`/api/daily/${date}/results`, log)).status).toBe(201);
  return log;
}

const board = async (date = TODAY) =>
  (await new Device().get(`/api/daily/${date}/leaderboard`)).body;
const rows = async (date = TODAY) =>
  (await board(date)).entries.map(({ name, timeMs }: Record<string, unknown>) => [name, timeMs]);

test("signing in brings along results, their games and starts, and a repeat changes nothing", async () => {
  const [phone, guest] = [await newMember("Alice"), await newGuest()];
  const log = await win(guest, 90_000);
  setTime((clock += DAY_MS));
  await guest.post(`/api/daily/${TOMORROW}/start`);
  const beforeSignIn = guest.clone();

  await Promise.all([guest.signIn("Alice"), guest.clone().signIn("Alice")]);
  await guest.signIn("Alice");
  expect(await rows()).toEqual([["Alice", 90_000]]);
  expect((await phone.get(`/api/daily/${TODAY}/me`)).body.rank).toBe(1);
  expect((await phone.download()).pages).toEqual([[{ ...log, par: DEAL.par }]]);
  expect((await guest.post(`/api/daily/${TODAY}/results`, log)).status).toBe(200);
  expect(await (await db()).player.count()).toBe(1);
  expect((await beforeSignIn.get("/api/player")).status).toBe(404);

  setTime((clock += 59_000));
  await win(phone, 60_000, TOMORROW);
  expect((await board(TOMORROW)).entries[0].serverTimed).toBe(true);
});

test.each(["guest", "account"])(
  "on an open board the earlier result stands, though worse, when it is the %s's",
  async (first) => {
    const [member, guest] = [await newMember("Alice"), await newGuest()];
    await win(first === "guest" ? guest : member, 200_000);
    await win(first === "guest" ? member : guest, 100_000);
    expect((await board()).players).toBe(2);
    await guest.signIn("Alice");
    expect(await rows()).toEqual([["Alice", 200_000]]);
    expect((await board()).players).toBe(1);
  },
);

test("a closed board does not change", async () => {
  const [member, guest] = [await newMember("Alice"), await newGuest()];
  await win(guest, 200_000);
  await win(member, 100_000);
  setTime(NOON + 2 * DAY_MS);
  const closed = await board();
  await guest.signIn("Alice");
  expect(await board()).toEqual(closed);
  expect((await member.get(`/api/daily/${TODAY}/me`)).body.timeMs).toBe(200_000);
});

test("a merge that fails at its last step leaves both players as they were", async () => {
  const [member, guest] = [await newMember("Alice"), await newGuest()];
  await win(guest, 90_000);
  const client = await db();
  await client.$executeRaw`ALTER TABLE "Session" ADD CONSTRAINT never CHECK (false) NOT VALID`;
  const failed = await guest.signIn("Alice");
  await client.$executeRaw`ALTER TABLE "Session" DROP CONSTRAINT never`;

  expect(failed.status).toBe(503);
  expect(await rows()).toEqual([["Guest", 90_000]]);
  expect((await member.download()).ids).toEqual([]);
  await guest.signIn("Alice");
  expect(await rows()).toEqual([["Alice", 90_000]]);
});

test("a result that was on its way during the sign-in follows at the next visit", async () => {
  await newMember("Alice");
  const guest = await newGuest();
  const slowRequest = guest.clone();
  await guest.signIn("Alice");
  await win(slowRequest, 90_000);
  await guest.get("/api/auth/session");
  expect(await rows()).toEqual([["Alice", 90_000]]);
});

test("a failed sign-in, or one from another account, merges nothing", async () => {
  const [bob, guest] = [await newMember("Bob"), await newGuest()];
  await newMember("Alice");
  await win(bob, 80_000);
  await win(guest, 90_000);
  await guest.signIn("Alice", "not the password");
  await bob.signIn("Alice");
  expect(await rows()).toEqual([
    ["Bob", 80_000],
    ["Guest", 90_000],
  ]);
});

test("deleting an account ends its sessions, and leaves no row of it", async () => {
  const [laptop, phone] = [await newMember("Alice"), await signedIn("Alice")];
  await laptop.post(`/api/daily/${TODAY}/start`);
  await laptop.upload([await win(laptop, 80_000)]);
  await win(await newGuest(), 90_000);
  const { id } = await laptop.account();
  expect((await board()).players).toBe(2);

  expect((await laptop.send("DELETE", "/api/account", {})).status).toBe(403);
  expect((await laptop.send("DELETE", "/api/account", { password: PASSWORD })).status).toBe(204);
  expect(await phone.account()).toBeNull();
  expect(await board()).toMatchObject({ players: 1, entries: [{ name: "Guest", rank: 1 }] });
  const everything = await dumpDatabase();
  expect(everything).toContain("Guest");
  expect(everything).not.toMatch(new RegExp(`Alice|${id}`));
});

test("leagues and race seats follow a sign-in, and a league outlives its owner's account", async () => {
  const [member, guest, friend] = [
    await newMember("Alice"),
    await newGuest(),
    await newGuest("Bo"),
  ];
  const league = `/api/leagues/${(await guest.post("/api/leagues", { name: "Cousins" })).body.code}`;
  const race = `/api/races/${(await guest.post("/api/races", {})).body.code}`;
  for (const device of [member, friend]) await device.send("PUT", `${league}/me`);

  await guest.signIn("Alice");
  expect((await member.get(league)).body).toMatchObject({ role: "owner", size: 2 });
  expect((await member.get(`${race}/me`)).status).toBe(200);

  await member.send("DELETE", "/api/account", { password: PASSWORD });
  expect((await friend.get(league)).body).toMatchObject({ role: "owner", size: 1 });
});
