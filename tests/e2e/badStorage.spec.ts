import { expect, type Page, test } from "@playwright/test";
import { STORAGE_PROBLEMS } from "@/lib/client/storage/storageProblem";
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
  expect(await problemIn(tab)).toBe(STORAGE_PROBLEMS.full);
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
  expect(await problemIn(tab)).toBe(STORAGE_PROBLEMS.blocked);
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

  await failReads(2);
  await expectPlayToGoOn(tab);
  expect(await problemIn(tab)).toBe(STORAGE_PROBLEMS.blocked);
  expect(await savedLogs(await openDevice(context))).toEqual({ practice: begun });
});

test("a newer version's database is left as it is", async ({ context }) => {
  const tab = await openDevice(context);
  const newer = { ...golden, version: 2 };
  await plantDatabase(tab, newer);
  await expectPlayToGoOn(tab);
  expect(await problemIn(tab)).toBe(STORAGE_PROBLEMS.newer);
  expect(await dumpDatabase(tab)).toEqual(newer);
});

test("an open tab gives way to a newer version, and keeps its game", async ({ context }) => {
  const tab = await openDevice(context);
  await save(tab, "practice", begun);
  const other = await openDevice(context);
  await other.evaluate(
    () => new Promise((resolve) => (indexedDB.open("faceup", 2).onsuccess = resolve)),
  );
  const before = await dumpDatabase(other);

  await expectPlayToGoOn(tab);
  expect(await problemIn(tab)).toBe(STORAGE_PROBLEMS.newer);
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
  expect(await problemIn(tab)).toBe(STORAGE_PROBLEMS.damaged);
  await expectPlayToGoOn(tab);
  const { notes } = (await dumpDatabase(tab)).tables;
  expect(new Set(Object.values(notes!))).toEqual(new Set(Object.values(damaged)));
});
