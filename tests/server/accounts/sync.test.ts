import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_COPY_ACTIONS, MAX_GIVEN_WAY, MAX_IN_PLAY, PAGE_COPIES } from "@/lib/api/inPlay";
import { MAX_SETTINGS } from "@/lib/api/settings";
import { PAGE_BYTES, PAGE_GAMES, receiptSchema } from "@/lib/api/sync";
import { problemText } from "@/lib/client/network/problemText";
import { appendGames, MAX_ACCOUNT_BYTES } from "@/lib/server/accounts/sync";
import { dump } from "@/lib/server/backup/dump";
import { restore } from "@/lib/server/backup/restore";
import { db, transaction } from "@/lib/server/db/client";
import { MIGRATIONS } from "@/lib/server/generated/migrations";
import {
  copyInPlay,
  Device,
  dumpDatabase,
  endedGame,
  PASSWORD,
  newMember,
  seedAccount,
  signedIn,
} from "@/tests/support/accounts";
import { DEAL, NOON } from "@/tests/support/daily";
import { setTime, useDatabase } from "@/tests/support/database";

useDatabase();

const games = (count: number, undone = 1) => Array.from({ length: count }, () => endedGame(undone));
const idsOf = (logs: { id: string }[]) => logs.map(({ id }) => id);

test("a game comes back as it was sent, with its par, and is stored once", async () => {
  const alice = await newMember("Alice");
  const game = { ...endedGame(), par: 34 };
  expect((await alice.upload([game, game])).body).toMatchObject({ added: 1, known: 1 });
  const changed = { ...endedGame(2), id: game.id };
  expect((await alice.upload([game, changed])).body).toMatchObject({ added: 0, known: 2 });
  expect((await (await signedIn("Alice")).download()).pages).toEqual([[game]]);
});

test("a par stays proven, and nothing but true says so", async () => {
  const alice = await newMember("Alice");
  const [proven, other] = [
    { ...endedGame(), par: 34, parProven: true },
    { ...endedGame(), par: 34 },
  ];
  await alice.upload([proven, { ...other, parProven: "true" }]);
  expect((await alice.download()).pages).toEqual([[proven, other]]);
});

test("each log is replayed, and a bad one is named without holding up the rest", async () => {
  const alice = await newMember("Alice");
  const good = { ...endedGame(), par: 2 ** 40 };
  const { body } = await alice.upload([
    { ...endedGame(), actions: [{ at: 0, do: "1h" }] },
    { ...endedGame(), actions: [{ at: 0, do: "1a" }] },
    good,
    { ...endedGame(), version: 2 },
    null,
  ]);
  expect(body.refused).toMatchObject([
    { index: 0, detail: expect.stringContaining("Action 0 (1h)") },
    { index: 1, detail: expect.stringContaining("not finished") },
    { index: 3, detail: expect.stringContaining("newer Faceup") },
    { index: 4, detail: expect.stringContaining("must be an object") },
  ]);
  expect((await alice.download()).ids).toEqual([good.id]);
});

const race = { ...endedGame(), kind: "race" };
const UNREADABLE = [
  { ...endedGame(), kind: "puzzle", goal: 7 },
  { ...endedGame(), version: 2, actions: "packed" },
  { ...race, actions: [{ at: 0, do: "hint" }, ...race.actions] },
];

test("a newer Faceup's log, or a race with a hint, is refused by itself and with its fault", async () => {
  const alice = await newMember("Alice");
  const good = endedGame();
  const receipt = receiptSchema.parse((await alice.upload([...UNREADABLE, good])).body);
  expect(receipt.refused).toMatchObject([
    { index: 0, fault: { code: "unknown-kind" } },
    { index: 1, fault: { code: "unknown-version" } },
    { index: 2, fault: { code: "illegal-action", values: { cause: { code: "no-hints" } } } },
  ]);
  for (const { fault, detail } of receipt.refused) {
    expect(problemText({ code: "", fault })).toBe(detail);
  }
  expect((await alice.download()).ids).toEqual([good.id]);
});

test("such a log that another version stored is downloaded, exported and backed up whole", async () => {
  const alice = await newMember("Alice");
  const { id: accountId } = await alice.account();
  const stored = UNREADABLE.map((log) => ({ id: log.id, log: JSON.stringify(log), par: null }));
  await transaction((tx) => appendGames(tx, accountId, stored));
  const later = endedGame();
  await alice.upload([later]);

  await restore(await dump(), true);
  const all = [...UNREADABLE, later].map((log) => ({ ...log, par: null }));
  expect((await alice.download()).pages).toEqual([all]);
  expect((await alice.get("/api/account/export")).body.games).toEqual(all);
});

test("pages are bounded in games and in bytes, and a cursor gets only what is new", async () => {
  const alice = await newMember("Alice");
  const [short, long] = [games(PAGE_GAMES + 20), games(3, 8000)];
  await alice.upload(short.slice(0, PAGE_GAMES));
  await alice.upload(short.slice(PAGE_GAMES));
  const first = await alice.download();
  expect(first.pages.map((page) => page.length)).toEqual([PAGE_GAMES, 20]);
  expect(first.ids).toEqual(idsOf(short));
  expect(await alice.download(first.cursor)).toMatchObject({ ids: [], cursor: first.cursor });

  for (const game of long) await alice.upload([game]);
  const second = await alice.download(first.cursor);
  expect(second.ids).toEqual(idsOf(long));
  expect(second.pages.map((page) => page.length)).toEqual([2, 1]);
  expect(JSON.stringify(second.pages[0]).length).toBeLessThan(PAGE_BYTES);
});

test("a device is not sent its own games back", async () => {
  const alice = await newMember("Alice");
  const { cursor } = (await alice.upload(games(3))).body;
  expect((await alice.download(cursor)).ids).toEqual([]);
});

test("devices that send and fetch in any order, losing answers, all end with the union", async () => {
  const step = fc.record({
    device: fc.nat(2),
    fresh: fc.nat(2),
    fetch: fc.boolean(),
    lost: fc.boolean(),
  });
  let accounts = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 6 }), async (steps) => {
    const browser = await newMember(`Player ${++accounts}`);
    const devices = [0, 1, 2].map(() => ({ cursor: "", has: new Set<string>() }));
    const all: string[] = [];
    const fetchInto = async (device: (typeof devices)[number]) => {
      const { ids, cursor } = await browser.download(device.cursor);
      for (const id of ids) device.has.add(id);
      device.cursor = cursor;
    };
    await Promise.all(
      devices.map(async (device, index) => {
        for (const { fresh, fetch, lost } of steps.filter((each) => each.device === index)) {
          const sent = games(fresh);
          all.push(...idsOf(sent));
          for (const { id } of sent) device.has.add(id);
          if (lost) await browser.upload(sent, device.cursor);
          device.cursor = (await browser.upload(sent, device.cursor)).body.cursor;
          if (fetch) await fetchInto(device);
        }
      }),
    );
    for (const device of devices) await fetchInto(device);
    for (const { has } of devices) expect([...has].sort()).toEqual(all.sort());
    expect((await browser.account()).games).toBe(all.length);
  });
  await fc.assert(property, { seed: 4, numRuns: process.env.FULL_TESTS ? 8 : 3 });
});

test("a cursor from before a restore is refused, even once the history has grown past it", async () => {
  const alice = await newMember("Alice");
  const { cursor } = (await alice.upload(games(2))).body;
  await (await db()).syncedGame.deleteMany();
  await (await db()).account.updateMany({ data: { lastPosition: 0 } });
  await alice.upload(games(3));
  expect((await alice.get(`/api/account/games?cursor=${cursor}`)).body.code).toBe("stale-cursor");
  expect((await alice.get("/api/account/games?cursor=next")).status).toBe(400);
});

test("too many games, too many bytes and a full account are refused, and store nothing", async () => {
  const alice = await newMember("Alice");
  expect((await alice.upload(games(PAGE_GAMES + 1))).body.detail).toContain("at most 100");
  expect((await alice.upload(games(3, 8000))).status).toBe(413);
  await (await db()).account.updateMany({ data: { storedBytes: MAX_ACCOUNT_BYTES - 10 } });
  expect((await alice.upload(games(1))).body.code).toBe("account-full");
  expect((await alice.download()).ids).toEqual([]);
});

test("an id is one game in either case, also where the release stored both", async () => {
  const accountId = await seedAccount("Shouter");
  const [device, client] = [await signedIn("Shouter"), await db()];
  const [one, two, three] = [endedGame(), endedGame(2), endedGame(3)];
  const shouted = (log: typeof one) => ({ ...log, id: log.id.toUpperCase() });
  const stored = [one, shouted(one), shouted(two), two, three];
  await appendGames(
    client,
    accountId,
    stored.map((log) => ({ id: log.id, log: JSON.stringify(log), par: null })),
  );
  const { cursor } = await device.download();

  const { sql } = MIGRATIONS.find(({ name }) => name.endsWith("_lower_case_ids"))!;
  await client.$executeRawUnsafe(`DO $$ BEGIN ${sql} END $$`);
  expect((await device.upload([], cursor)).body.code).toBe("stale-cursor");
  expect((await device.download()).pages.flat()).toMatchObject([one, two, three]);
  expect(await client.account.findUnique({ where: { playerId: accountId } })).toMatchObject({
    lastPosition: 3,
    storedBytes: [one, two, three].map((log) => JSON.stringify(log)).join("").length,
  });
  expect((await device.upload([shouted(three)])).body).toMatchObject({ added: 0, known: 1 });
});

describe("games in progress", () => {
  const logsIn = ({ held }) => held.map(({ copy }) => copy.log);

  test("a bad copy is refused with its cause, and holds up no other", async () => {
    const device = await newMember("Player");
    const good = copyInPlay();
    const changed = (changes: object) => ({ ...good, log: { ...good.log, ...changes } });
    const bygone = { kind: "daily", deal: { daily: "2020-01-01", board: DEAL.board } };
    for (const [copy, cause] of [
      [null, "log is missing"],
      [{ ...good, clockMs: -1 }, "clockMs"],
      [changed({ actions: [{ at: 0, do: "a1" }] }), "a1"],
      [changed({ kind: "race" }), "Only a practice game"],
      [changed(bygone), "last 7 days"],
      [{ ...good, log: endedGame() }, "in progress"],
      [copyInPlay(endedGame(MAX_COPY_ACTIONS / 2 + 1)), "5,000 actions"],
    ] as const) {
      const answer = await device.sendCopies([copy, good]);
      expect(answer.refused).toMatchObject([{ index: 0, detail: expect.stringContaining(cause) }]);
      expect(logsIn(answer)).toEqual([good.log]);
    }
    const [{ tag }] = (await device.sendCopies([])).held;
    expect((await device.sendCopies([good], [tag])).held).toEqual([{ tag }]);
    expect((await device.sendCopies(Array(PAGE_COPIES + 1).fill(good))).status).toBe(400);
    expect((await new Device().sendCopies([good])).code).toBe("signed-out");
  });

  test("a full account takes no new game, but those that it has go on, and make room", async () => {
    const device = await newMember("Player");
    const games = Array.from({ length: MAX_IN_PLAY }, () => endedGame());
    for (let from = 0; from < games.length; from += PAGE_COPIES) {
      await device.sendCopies(games.slice(from, from + PAGE_COPIES).map((it) => copyInPlay(it)));
    }
    const further = copyInPlay({ ...endedGame(2), id: games[0]!.id });
    const full = await device.sendCopies([copyInPlay(), further]);
    expect(full.refused).toMatchObject([{ index: 0, fault: { code: "too-many-in-play" } }]);
    expect(logsIn(full)).toContainEqual(further.log);

    // Each but the last was ended with fewer actions than its copy has.
    const early = games.map((game) => ({ ...game, actions: game.actions.slice(-1) }));
    await device.upload([...early.slice(0, -1), games.at(-1)]);
    const { held } = await device.sendCopies([copyInPlay()]);
    const gaveWay = held.filter(({ copy }) => copy.gaveWay);
    expect([gaveWay.length, held.length]).toEqual([MAX_GIVEN_WAY, MAX_GIVEN_WAY + 1]);
    expect(logsIn({ held }).map(({ id }) => id)).not.toContain(games.at(-1)!.id);

    await device.send("DELETE", "/api/account", { password: PASSWORD });
    expect(await dumpDatabase()).not.toContain("actions");
  });
});

test("settings are few and small, and a clock that is ahead does not lock one", async () => {
  const device = await newMember("Player");
  const set = async (value: unknown, changedAt: number, name = "cells") =>
    (await device.changeSettings([{ name, value, changedAt }])).body;
  setTime(NOON);
  await set(2, NOON + 1e9);
  setTime(NOON + 1000);
  const settings = [{ name: "cells", value: 3, changedAt: NOON + 500 }];
  expect([await set(3, NOON + 500), await set(1, NOON)]).toEqual([{ settings }, { settings }]);

  for (const value of [null, {}, "x".repeat(61)]) expect((await set(value, 1)).status).toBe(400);
  const many = Array.from({ length: MAX_SETTINGS }, (_, n) => ({ ...settings[0], name: `n${n}` }));
  expect((await device.changeSettings(many)).body.code).toBe("too-many-settings");
  expect((await device.get("/api/account/settings")).body).toEqual({ settings });
});
