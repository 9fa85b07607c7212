import { expect, type Page, test } from "@playwright/test";
import { DATABASE_VERSION } from "@/lib/client/storage/schema";
import { ok } from "@/lib/engine/result";
import golden from "@/tests/fixtures/device/v1-database.json" with { type: "json" };
import {
  dumpDatabase,
  historyOf,
  openDevice,
  plantDatabase,
  save,
  savedLogs,
} from "@/tests/support/device";
import { wonLog } from "@/tests/support/finishedLogs";
import { act, newGame } from "@/tests/support/games";
import { todaysDaily } from "@/tests/support/serverAt";

const begun = act(newGame(), "1a").log;
const further = act(newGame(), "1a 2b").log;

const problemIn = (tab: Page) => tab.evaluate(() => device.storageProblem.get());

async function expectPlayToGoOn(tab: Page) {
  expect(await save(tab, "practice", further)).toBeNull();
  expect(await savedLogs(tab)).toMatchObject({ practice: further });
  const win = wonLog({ deal: { number: 2 } });
  expect(await save(tab, "practice", win)).toBeNull();
  expect(await historyOf(tab)).toMatchObject([{ id: win.id }]);
}

function fillStorage(tab: Page) {
  return tab.evaluate(async () => {
    const opening = indexedDB.open("filler");
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("noise", { autoIncrement: true });
    await new Promise((resolve) => (opening.onsuccess = resolve));
    for (let size = 65_536; size >= 1;) {
      const writing = opening.result.transaction("noise", "readwrite");
      writing.objectStore("noise").add(crypto.getRandomValues(new Uint8Array(size)));
      await new Promise((resolve) => (writing.oncomplete = writing.onabort = resolve));
      if (writing.error) size >>= 2;
    }
  });
}

test("a version 1 database is read, for ever", async ({ context }) => {
  const tab = await openDevice(context);
  await plantDatabase(tab, golden);
  await context.setOffline(true);
  const read = await tab.evaluate(async () => ({
    slots: [...(await device.loadSavedGames())].map(([slot, { log }]) => [
      slot,
      log.actions.length,
    ]),
    bests: await device.personalBests("daily"),
    finished: (await device.finishedDaily("2026-03-01"))?.log.id,
    waiting: await device.flushOutbox(),
    problem: device.storageProblem.get(),
  }));
  expect(read).toEqual({
    slots: [
      ["practice", 2],
      ["replaced", 1],
    ],
    bests: { score: 1831, timeMs: 85_000, moves: 66 },
    finished: "9a7d2e40-1b5c-4f83-a6d9-0c3e8b5f2a71",
    waiting: 1,
    problem: null,
  });
});

test("games that version 1 doubled under upper-case ids are one again", async ({ context }) => {
  const [logs, history] = [golden.tables.logs, golden.tables.history].map(Object.entries);
  const shouted = (records: [string, object][]) =>
    records.map(([id, record]) => [id.toUpperCase(), { ...record, id: id.toUpperCase() }]);
  // The first game is there in upper case alone.
  const tables = {
    ...golden.tables,
    logs: Object.fromEntries([...logs!.slice(1), ...shouted(logs!)]),
    history: Object.fromEntries([
      ...history!.filter(([id]) => id !== logs![0]![0]),
      ...shouted(history!),
    ]),
  };
  const tab = await openDevice(context);
  await plantDatabase(tab, { version: 1, tables });

  const idAndPar = ({ id, par }: { id: string; par: unknown }) => `${id} ${par}`;
  const expected = history!.map(([, entry]) => idAndPar(entry)).sort();
  expect((await historyOf(tab)).map(idAndPar).sort()).toEqual(expected);
  expect(await tab.evaluate(() => device.readUncounted())).toEqual([]);
});

test("version 1's notes and refusals are carried over whole", async ({ context, baseURL }) => {
  const daily = await todaysDaily(baseURL!);
  const url = `/api/daily/${daily.date}/leaderboard`;
  const board = await (await context.request.get(url)).json();
  const { days } = await (await context.request.get("/api/days")).json();
  const [owner, cursor] = [{ id: "account", name: "Ada" }, `1.${begun.id}`];
  const refusal = { id: begun.id, date: "2026-02-01", status: "refused", code: "wrong-deal" };
  const notes = {
    [`daily:${daily.date}`]: daily,
    "daily:latest": daily,
    days,
    leaderboards: [{ url, savedAt: 7, board }],
    syncOwner: owner,
    syncCursor: cursor,
    "unreadable:daily:2026-03-01:1772357400000": "{",
  };
  const outbox = { [begun.id]: { ...refusal, cause: "That is not the deal." } };
  const tab = await openDevice(context);
  await plantDatabase(tab, { version: 1, tables: { ...golden.tables, notes, outbox } });

  await context.setOffline(true);
  const read = await tab.evaluate(
    async ([date, url]) => ({
      dailies: [await device.loadDaily(), await device.loadDaily(date)],
      days: [...(await device.storedCalendar()).days.values()],
      copy: await device.readLeaderboardCopy(url!),
      sync: await device.readSyncState(),
      aside: await device.readUncounted(),
    }),
    [daily.date, url],
  );
  expect(read).toEqual({
    dailies: [ok(daily), ok(daily)],
    days,
    copy: { savedAt: 7, leaderboard: board },
    sync: { owner, cursor },
    aside: [{ from: "daily:2026-03-01", value: "{" }],
  });
  const { tables } = await dumpDatabase(tab);
  const { slots, logs, history } = golden.tables;
  expect(tables).toMatchObject({ slots, logs, history });
  expect(tables.outbox).toEqual({ [begun.id]: { ...refusal, detail: "That is not the deal." } });
});

/** As the release's page holds it. */
function holdVersion1(tab: Page) {
  return tab.evaluateHandle(async () => {
    const opening = indexedDB.open("faceup", 1);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    return opening.result;
  });
}

test("a version 1 tab that saves as it gives way to the upgrade loses nothing", async ({
  context,
}) => {
  const old = await openDevice(context);
  await plantDatabase(old, golden);
  await (
    await holdVersion1(old)
  ).evaluate(
    (database, text) => {
      database.onversionchange = () => {
        database.transaction("slots", "readwrite").objectStore("slots").put(text, "practice");
        database.close();
      };
    },
    JSON.stringify({ log: further }),
  );

  const tab = await openDevice(context);
  expect(await savedLogs(tab)).toMatchObject({ practice: further });
  expect([await historyOf(tab), await problemIn(tab)]).toMatchObject([[{ won: true }], null]);
});

test("a frozen version 1 tab holds up the upgrade, but not play", async ({ context }) => {
  await context.clock.install();
  const old = await openDevice(context);
  await plantDatabase(old, golden);
  const held = await holdVersion1(old);

  const [tab, win] = [await openDevice(context), wonLog()];
  await tab.evaluate(() => void device.loadSavedGames());
  await context.clock.runFor(8000);
  await save(tab, "practice", win);
  expect([await historyOf(tab), await problemIn(tab)]).toMatchObject([[{ id: win.id }], "blocked"]);

  await held.evaluate((database) => database.close());
  await expect.poll(() => problemIn(tab)).toBeNull();
  const next = await openDevice(context);
  expect(await historyOf(next)).toHaveLength(2);
  expect(Object.keys(await savedLogs(next))).toEqual(["practice", "replaced"]);
});

test("with storage full, play goes on and is stored once there is room", async ({
  context,
  baseURL,
}) => {
  const tab = await openDevice(context);
  const tools = await context.newCDPSession(tab);
  await tools.send("Storage.overrideQuotaForOrigin", { origin: baseURL!, quotaSize: 500_000 });
  await save(tab, "practice", begun);
  await fillStorage(tab);

  await expectPlayToGoOn(tab);
  expect(await problemIn(tab)).toBe("full");
  const other = await openDevice(context);
  expect(await savedLogs(other)).toEqual({ practice: begun });

  await tools.send("Storage.overrideQuotaForOrigin", { origin: baseURL! });
  await save(tab, "practice", further);
  expect(await problemIn(tab)).toBeNull();
  expect(await savedLogs(other)).toEqual({ practice: further });
  expect(await historyOf(other)).toHaveLength(1);
});

test("with storage blocked, play goes on in memory", async ({ context }) => {
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, { get: refuse });
  });
  const tab = await openDevice(context);
  await tab.evaluate((id) => device.saveClock(id, 1000), begun.id);
  await expectPlayToGoOn(tab);
  expect(await problemIn(tab)).toBe("blocked");
});

test("a dropped connection is reopened, and a disk that cannot be read is not written", async ({
  context,
}) => {
  const tab = await openDevice(context);
  const failReads = (times: number) =>
    tab.evaluate((times) => {
      const { get } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.get = function (key) {
        if (times-- > 0) throw new DOMException("The connection was lost", "UnknownError");
        return get.call(this, key);
      };
    }, times);
  await failReads(1);
  await save(tab, "practice", begun);
  expect(await problemIn(tab)).toBeNull();

  await failReads(Infinity);
  await expectPlayToGoOn(tab);
  expect(await problemIn(tab)).toBe("blocked");
  expect(await savedLogs(await openDevice(context))).toEqual({ practice: begun });
});

test("a newer version's database is left as it is", async ({ context }) => {
  const tab = await openDevice(context);
  const newer = { ...golden, version: DATABASE_VERSION + 1 };
  await plantDatabase(tab, newer);
  await expectPlayToGoOn(tab);
  expect(await problemIn(tab)).toBe("newer");
  expect(await dumpDatabase(tab)).toEqual(newer);
});

test("an open tab gives way to a newer version, and keeps its game", async ({ context }) => {
  const tab = await openDevice(context);
  await save(tab, "practice", begun);
  const other = await openDevice(context);
  await other.evaluate(
    (version) => new Promise((resolve) => (indexedDB.open("faceup", version).onsuccess = resolve)),
    DATABASE_VERSION + 1,
  );
  const before = await dumpDatabase(other);

  await expectPlayToGoOn(tab);
  expect(await problemIn(tab)).toBe("newer");
  expect(await dumpDatabase(other)).toEqual(before);
});

test("damaged games are set aside whole, and the others are untouched", async ({ context }) => {
  const tab = await openDevice(context);
  const damaged = {
    practice: '{"log":{"version":1,"id":',
    "daily:2026-03-01": JSON.stringify({ log: { ...begun, actions: [{ at: 0, do: "1h" }] } }),
    "daily:2026-03-02": JSON.stringify({ log: { ...begun, version: 2 } }),
    "daily:2026-03-03": 7,
  };
  const sound = { ...begun, id: crypto.randomUUID() };
  const slots = { ...damaged, replaced: JSON.stringify({ log: sound }) };
  await plantDatabase(tab, {
    version: 1,
    tables: { slots, history: { a: null, b: "?", c: { id: "c", bestsKey: "daily" } } },
  });

  expect(await savedLogs(tab)).toEqual({ replaced: sound });
  expect(await problemIn(tab)).toBe("damaged");
  await expectPlayToGoOn(tab);
  const aside = await tab.evaluate(() => device.readUncounted());
  const newer = (await dumpDatabase(tab)).tables.slots!["daily:2026-03-02"];
  expect(new Set([...aside.map(({ value }) => value), newer])).toEqual(
    new Set(Object.values(damaged)),
  );
});
