import { expect, test, vi } from "vitest";
import dailyWon from "@/tests/fixtures/logs/v1-daily-won.json" with { type: "json" };
import { openTab, played } from "@/tests/support/fakeDevice";
import { wonLog } from "@/tests/support/finishedLogs";

const DAILY = { kind: "daily", deal: dailyWon.deal } as const;
const DAILY_SLOT = `daily:${dailyWon.deal.daily}` as const;

test("dailies and a practice game are in progress together, with their clocks", async () => {
  const tab = await openTab();
  const games = {
    practice: played("1a 2b undo hint"),
    [DAILY_SLOT]: played("1a", DAILY),
    "daily:2026-03-02": played("2a", { ...DAILY, deal: { ...DAILY.deal, daily: "2026-03-02" } }),
  };
  for (const [slot, log] of Object.entries(games)) await tab.save(slot as "practice", log, 40);
  for (const ms of [61_000, 9000]) tab.saveClock(games.practice.id, ms);

  const next = await openTab();
  expect(await next.savedLogs()).toEqual(games);
  const practice = (await next.loadSavedGames()).get("practice");
  expect(practice).toMatchObject({ clockMs: 61_000, par: 40 });
});

test("a tab that has fallen behind gets the newer game and overwrites nothing", async () => {
  const [ahead, behind] = [await openTab(), await openTab()];
  const { id } = played("");
  await behind.save("practice", played("1a", { id }));
  const further = played("1a 2b 3c", { id });
  expect(await ahead.save("practice", further)).toBeNull();

  for (const script of ["1a", "1a 4b", "1a 4b 5c 6d", "1a end"]) {
    expect(await behind.save("practice", played(script, { id }))).toEqual(further);
  }
  expect(await behind.savedLogs()).toEqual({ practice: further });
  expect(await behind.allSummaries()).toEqual([]);
});

test("a win survives, once, a move in an older tab", async () => {
  const [winner, older] = [await openTab(), await openTab()];
  const win = wonLog(DAILY);
  await older.save(DAILY_SLOT, { ...win, actions: win.actions.slice(0, 3) });
  expect([await winner.save(DAILY_SLOT, win), await winner.save(DAILY_SLOT, win)]).toEqual([
    null,
    null,
  ]);

  expect(await older.save(DAILY_SLOT, { ...win, actions: win.actions.slice(0, 4) })).toEqual(win);
  expect(await older.save(DAILY_SLOT, played("1a end", DAILY))).toEqual(win);
  expect(await older.savedLogs()).toEqual({});
  expect(await older.allSummaries()).toMatchObject([{ id: win.id, won: true }]);
});

test("two tabs with different practice games lose neither", async () => {
  const [left, right] = [await openTab(), await openTab()];
  const [one, other] = [{ id: crypto.randomUUID() }, { id: crypto.randomUUID() }];
  for (const script of ["1a", "1a 2b", "1a 2b 3c"]) {
    expect(await left.save("practice", played(script, one))).toBeNull();
    expect(await right.save("practice", played(script, other))).toBeNull();
  }
  await left.save("practice", played("1a 2b 3c end", one));
  expect(await left.savedLogs()).toEqual({ practice: played("1a 2b 3c", other) });
  expect(await left.allSummaries()).toMatchObject([one]);
});

test("games that are put aside are listed from the latest, even one with only a hint", async () => {
  const tab = await openTab();
  const listed = async () =>
    tab.unfinishedPractice(await tab.loadSavedGames()).map(({ log }) => log);
  const [first, hinted, third] = [played("1a 2b"), played("hint"), played("3a")];
  for (const log of [first, played(""), hinted, third, played("")]) await tab.save("practice", log);
  expect(await listed()).toEqual([third, hinted, first]);

  for (const log of [first, hinted]) await tab.save("practice", log);
  expect(await listed()).toEqual([hinted, first, third]);
  expect([await tab.endOldestAside(), await tab.allSummaries()]).toEqual([[], []]);
});

test("one counts as a loss only when it is ended to be told of, beyond the last ten", async () => {
  const [tab, logs] = [await openTab(), Array.from({ length: 13 }, () => played("1a"))];
  for (const log of logs) await tab.save("practice", log);
  tab.saveClock(logs[1]!.id, 7000);
  expect(await tab.allSummaries()).toEqual([]);

  expect(await tab.endOldestAside()).toEqual([logs[1], logs[0]]);
  expect(await tab.allSummaries()).toMatchObject([
    { id: logs[1]!.id, won: false, timeMs: 7000 },
    { id: logs[0]!.id, won: false },
  ]);
  const left = tab.unfinishedPractice(await tab.loadSavedGames());
  expect(left.map(({ log }) => log)).toEqual(logs.slice(2).reverse());
});

test("an id is one game in either case", async () => {
  const [tab, log] = [await openTab(), played("1a end")];
  const shouted = { ...log, id: log.id.toUpperCase() };
  await tab.save("practice", log);
  expect(await tab.addFinishedGames([shouted])).toMatchObject({ value: { added: 0, known: 1 } });
  expect((await tab.finishedGame(shouted.id))?.log).toEqual(log);
  expect([await tab.allSummaries(), await tab.uncounted()]).toMatchObject([[{ id: log.id }], []]);
});

test("bests are kept apart by level, and can leave a game out", async () => {
  const tab = await openTab();
  const [slow, quick] = [wonLog({}, { paceMs: 3000 }), wonLog({}, { paceMs: 500 })];
  for (const log of [slow, quick, played("1a end")]) await tab.save("practice", log);

  const { id, rules } = quick;
  const bests = await Promise.all([
    tab.personalBests(rules),
    tab.personalBests(rules, id),
    tab.personalBests({ ...rules, cells: 3 }),
    tab.personalBests("daily"),
  ]);
  const [quickMs, slowMs] = [quick, slow].map(({ actions }) => actions.at(-1)!.at);
  expect(bests).toMatchObject([{ timeMs: quickMs }, { timeMs: slowMs }, null, null]);
});

test("persistent storage is requested once there is a finished game", async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { storage: { persist } });
  const tab = await openTab();
  await tab.save("practice", played("1a"));
  expect(persist).not.toHaveBeenCalled();
  await tab.save("practice", wonLog());
  expect(persist).toHaveBeenCalledOnce();
});

test("a copy that diverged is kept whole, counts for nothing, and survives an export", async () => {
  const tab = await openTab();
  const { id } = played("");
  const [stands, astray] = [played("1a 2b end", { id }), played("1a 4b 5c", { id })];
  await tab.save("practice", played("1a 2b", { id }));
  for (const script of ["1a 4b", "1a 4b 5c"]) await tab.save("practice", played(script, { id }));
  await tab.save("practice", stands);
  expect(await tab.uncounted()).toEqual([astray]);

  const file = await tab.exportHistory();
  expect(JSON.parse(await file.text()).games).toEqual([{ ...stands, par: null }]);
  await tab.clearDevice();
  for (const added of [1, 0]) {
    expect(await tab.importHistory(file, () => null)).toMatchObject({ value: { added } });
    expect(await tab.uncounted()).toEqual([astray]);
    expect(await tab.allSummaries()).toMatchObject([{ id, moves: 2 }]);
    expect(await tab.savedLogs()).toEqual({});
  }
});

test("a win in a tab that had gone its own way stands", async () => {
  const [tab, win] = [await openTab(), wonLog()];
  const other = played("hint 1a", { id: win.id });
  await tab.save("practice", other);
  expect(await tab.save("practice", win)).toBeNull();
  expect([await tab.savedLogs(), await tab.uncounted()]).toEqual([{}, [other]]);
  expect(await tab.allSummaries()).toMatchObject([{ id: win.id, won: true }]);
});

test("an import takes a game out of play, and adds it once however often it is there", async () => {
  const [tab, { id }] = [await openTab(), played("")];
  const [here, first, second] = ["1a", "2a end", "3a end"].map((script) => played(script, { id }));
  await tab.save("practice", here!);
  expect(await tab.addFinishedGames([first!, second!, first!])).toMatchObject({
    value: { added: 1, known: 2 },
  });
  expect((await tab.finishedGame(id))?.log).toEqual(first);
  expect([await tab.savedLogs(), await tab.uncounted()]).toEqual([{}, [here, second]]);
});

test.each(["1a 2b", "1a 2b end"])("the server's log of a race overrules %s", async (script) => {
  const tab = await openTab();
  const race = { id: crypto.randomUUID(), kind: "race" } as const;
  await tab.save("race:abc", played(script, race));
  await tab.overruleRaceGame("abc", played("1a", race));
  expect(await tab.savedLogs()).toEqual({ "race:abc": played("1a", race) });
  expect(await tab.allSummaries()).toEqual([]);

  expect(await tab.save("race:abc", played("1a 3b end", race))).toBeNull();
  expect(await tab.allSummaries()).toHaveLength(1);
  expect(await tab.uncounted()).toEqual([played(script, race)]);
});
