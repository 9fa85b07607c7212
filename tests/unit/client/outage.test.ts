import { expect, test, vi } from "vitest";
import dailyWon from "@/tests/fixtures/logs/v1-daily-won.json" with { type: "json" };
import { closeTabs, disk, openTab, played } from "@/tests/support/fakeDevice";
import { wonLog } from "@/tests/support/finishedLogs";

const DAILY = { kind: "daily", deal: dailyWon.deal } as const;
const DAILY_SLOT = `daily:${dailyWon.deal.daily}` as const;

/** Lets the timer find the disk, with no use of it by the page. */
async function mendDisk() {
  disk.fault = null;
  await vi.advanceTimersByTimeAsync(20_000);
}

test.each(["unreadable", "closed", "hanging"] as const)(
  "what was played while the disk was %s joins what it holds",
  async (fault) => {
    const [before, blind, win] = [played("1a"), played("2a"), wonLog()];
    const first = await openTab();
    await first.save("practice", before);
    first.saveClock(before.id, 9000);
    disk.fault = fault;

    const tab = await openTab();
    const loading = tab.savedLogs();
    await vi.advanceTimersByTimeAsync(8000);
    expect(await loading).toEqual({});
    for (const log of [played(""), win, blind]) await tab.save("practice", log);
    await vi.advanceTimersByTimeAsync(60_000);
    expect([await tab.savedLogs(), tab.storageProblem.get()]).toEqual([
      { practice: blind },
      "blocked",
    ]);

    const revision = tab.historyRevision.get();
    await mendDisk();
    expect(tab.storageProblem.get()).toBeNull();
    expect(tab.historyRevision.get()).toBeGreaterThan(revision);
    const next = await openTab();
    expect(await next.savedLogs()).toEqual({ practice: blind, replaced: before });
    expect((await next.loadSavedGames()).get("replaced")?.clockMs).toBe(9000);
    expect(await next.allSummaries()).toMatchObject([{ id: win.id }]);
  },
);

test("a later use tries the disk before the timer does", async () => {
  const tab = await openTab();
  disk.fault = "closed";
  await tab.save("practice", played("1a"));
  disk.fault = null;
  await vi.advanceTimersByTimeAsync(1000);
  expect(tab.storageProblem.get()).toBe("blocked");
  await tab.savedLogs();
  await vi.advanceTimersByTimeAsync(0);
  expect([tab.storageProblem.get(), disk.table("slots").size]).toEqual([null, 1]);
});

test.each(["unreadable", "full"] as const)(
  "a game that another tab took further is not written over after the disk was %s",
  async (fault) => {
    const [tab, other, { id }] = [await openTab(), await openTab(), played("")];
    const [mine, theirs] = [played("1a 2b", { id }), played("1a 3b", { id })];
    await tab.save("practice", played("1a", { id }));
    disk.fault = fault;
    await tab.save("practice", mine);
    disk.fault = null;
    await other.save("practice", theirs);

    await mendDisk();
    expect([await other.savedLogs(), await other.uncounted()]).toEqual([
      { practice: theirs },
      [mine],
    ]);
    expect(await tab.save("practice", mine)).toEqual(theirs);
  },
);

test("a daily won blind is the day's result, and the attempt on the disk is kept", async () => {
  const [tab, begun, win] = [await openTab(), played("1a", DAILY), wonLog(DAILY)];
  await tab.save(DAILY_SLOT, begun);
  disk.fault = "unreadable";
  await tab.save(DAILY_SLOT, win);

  await mendDisk();
  const next = await openTab();
  expect((await next.finishedDaily(dailyWon.deal.daily))?.log).toEqual(win);
  expect([await next.savedLogs(), await next.uncounted()]).toEqual([{}, [begun]]);
  expect([...disk.table("outbox").keys()]).toEqual([win.id]);
});

test("a page that closes before the disk is back leaves its games to the next", async () => {
  const [tab, game, win] = [await openTab(), played("1a"), wonLog()];
  disk.fault = "closed";
  for (const log of [win, game]) await tab.save("practice", log);
  closeTabs();

  disk.fault = null;
  const next = await openTab();
  expect(await next.savedLogs()).toEqual({ practice: game });
  expect(await next.allSummaries()).toMatchObject([{ id: win.id }]);
  expect(Object.keys(disk.local)).toEqual([]);
});

test("a note and its own page may both store a game, and it is there once", async () => {
  const [tab, game] = [await openTab(), played("1a")];
  disk.fault = "closed";
  await tab.save("practice", game);
  Object.assign(document, { hidden: true }).dispatchEvent(new Event("visibilitychange"));
  disk.fault = null;
  expect(await (await openTab()).savedLogs()).toEqual({ practice: game });

  await mendDisk();
  expect(await tab.savedLogs()).toEqual({ practice: game });
});

test("a sync done blind mixes nothing with the games of the account that the disk holds", async () => {
  const [tab, adas] = [await openTab(), played("1a end")];
  const [ada, bo] = [
    { id: "a", name: "Ada" },
    { id: "b", name: "Bo" },
  ];
  await tab.claimDevice(ada);
  await tab.receiveGames(ada.id, [adas], "1.a");
  disk.fault = "unreadable";
  const bos = played("2a end");
  await tab.claimDevice(bo);
  await tab.receiveGames(bo.id, [bos], "1.b");

  await mendDisk();
  expect(await tab.readSyncState()).toEqual({ owner: bo, cursor: "1.b" });
  expect(await tab.allSummaries()).toMatchObject([{ id: bos.id, synced: 1 }]);
  await tab.claimDevice(ada);
  expect(await tab.allSummaries()).toMatchObject([{ id: adas.id }]);
});
