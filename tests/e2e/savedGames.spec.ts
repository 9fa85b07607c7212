import { expect, test } from "@playwright/test";
import type { GameLog } from "@/lib/game/log";
import { historyOf, openDevice, save, savedLogs } from "@/tests/support/device";
import { wonLog } from "@/tests/support/finishedLogs";
import { act, newGame } from "@/tests/support/games";
import dailyWon from "@/tests/fixtures/logs/v1-daily-won.json" with { type: "json" };

const DAILY = { kind: "daily", deal: dailyWon.deal } as const;
const DAILY_SLOT = `daily:${dailyWon.deal.daily}` as const;

function played(script: string, changes: Partial<GameLog> = {}) {
  const game = newGame({ id: crypto.randomUUID(), ...changes });
  return (script ? act(game, script) : game).log;
}

test("dailies and a practice game are in progress together, with their clocks", async ({
  context,
}) => {
  const tab = await openDevice(context);
  const games = {
    practice: played("1a 2b undo hint"),
    [DAILY_SLOT]: played("1a", DAILY),
    "daily:2026-03-02": played("2a", { ...DAILY, deal: { ...DAILY.deal, daily: "2026-03-02" } }),
  };
  for (const [slot, log] of Object.entries(games)) await save(tab, slot as "practice", log, 40);
  await tab.evaluate(
    (id) => [61_000, 9000].map((ms) => device.saveClock(id, ms)),
    games.practice.id,
  );
  await tab.close();

  const next = await openDevice(context);
  expect(await savedLogs(next)).toEqual(games);
  const practice = await next.evaluate(async () => (await device.loadSavedGames()).get("practice"));
  expect(practice).toMatchObject({ clockMs: 61_000, par: 40 });
});

test("a move and a win that the page left unstored are there on the next page", async ({
  context,
}) => {
  const [move, win] = [played("1a 2b"), wonLog(DAILY)];
  const tab = await openDevice(context);
  await save(tab, "practice", played("1a", { id: move.id }));
  await tab.evaluate(
    async (saves) => {
      // A transaction that never ends holds back every later one.
      const opening = indexedDB.open("faceup");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const slots = opening.result.transaction("slots", "readwrite").objectStore("slots");
      const spin = () => void (slots.count().onsuccess = spin);
      spin();
      for (const [slot, log] of saves) void device.saveGame(slot, { log, clockMs: 0, par: null });
    },
    [
      ["practice", move],
      [DAILY_SLOT, win],
    ] as const,
  );
  await tab.reload();
  const notes = () => Object.keys(localStorage).filter((key) => key.includes("pending"));
  expect(await tab.evaluate(notes)).toHaveLength(1);

  const next = await openDevice(context);
  await context.setOffline(true);
  expect(await historyOf(next)).toMatchObject([{ id: win.id, won: true }]);
  expect(await savedLogs(next)).toEqual({ practice: move });
  expect(await next.evaluate(() => device.flushOutbox())).toBe(1);
  expect(await next.evaluate(notes)).toEqual([]);
});

test("a tab that has fallen behind gets the newer game and overwrites nothing", async ({
  context,
}) => {
  const [ahead, behind] = [await openDevice(context), await openDevice(context)];
  const { id } = played("");
  await save(behind, "practice", played("1a", { id }));
  const further = played("1a 2b 3c", { id });
  expect(await save(ahead, "practice", further)).toBeNull();

  for (const script of ["1a", "1a 4b", "1a 4b 5c 6d", "1a end"]) {
    expect(await save(behind, "practice", played(script, { id }))).toEqual(further);
  }
  expect(await savedLogs(behind)).toEqual({ practice: further });
  expect(await historyOf(behind)).toEqual([]);
});

test("a win survives, once, a move in an older tab", async ({ context }) => {
  const [winner, older] = [await openDevice(context), await openDevice(context)];
  const win = wonLog(DAILY);
  await save(older, DAILY_SLOT, { ...win, actions: win.actions.slice(0, 3) });
  expect([await save(winner, DAILY_SLOT, win), await save(winner, DAILY_SLOT, win)]).toEqual([
    null,
    null,
  ]);

  expect(await save(older, DAILY_SLOT, { ...win, actions: win.actions.slice(0, 4) })).toEqual(win);
  expect(await save(older, DAILY_SLOT, played("1a end", DAILY))).toEqual(win);
  expect(await savedLogs(older)).toEqual({});
  expect(await historyOf(older)).toMatchObject([{ id: win.id, won: true }]);
});

test("two tabs that begin the same daily at once end up in one attempt", async ({ context }) => {
  const tabs = [await openDevice(context), await openDevice(context)];
  const attempts = [played("1a", DAILY), played("2a", DAILY)];
  await save(tabs[0]!, DAILY_SLOT, played("", DAILY));
  const answers = await Promise.all(tabs.map((tab, i) => save(tab, DAILY_SLOT, attempts[i]!)));

  const first = attempts[answers.indexOf(null)];
  expect(answers.filter(Boolean)).toEqual([first]);
  expect(await savedLogs(tabs[0]!)).toEqual({ [DAILY_SLOT]: first });
});

test("two tabs with different practice games lose neither", async ({ context }) => {
  const [left, right] = [await openDevice(context), await openDevice(context)];
  const [one, other] = [{ id: crypto.randomUUID() }, { id: crypto.randomUUID() }];
  for (const script of ["1a", "1a 2b", "1a 2b 3c"]) {
    expect(await save(left, "practice", played(script, one))).toBeNull();
    expect(await save(right, "practice", played(script, other))).toBeNull();
  }
  await save(left, "practice", played("1a 2b 3c end", one));
  expect(await savedLogs(left)).toEqual({ practice: played("1a 2b 3c", other) });
  expect(await historyOf(left)).toMatchObject([one]);
});

test("a replaced game can be had back, and counts as a loss only when it is pushed out", async ({
  context,
}) => {
  const tab = await openDevice(context);
  const [first, second, third] = [played("1a 2b"), played("3a"), played("")];
  for (const log of [first, played(""), played("hint"), second]) await save(tab, "practice", log);
  expect(await savedLogs(tab)).toEqual({ practice: second, replaced: first });

  await save(tab, "practice", first);
  expect(await savedLogs(tab)).toEqual({ practice: first, replaced: second });
  expect(await historyOf(tab)).toEqual([]);

  await tab.evaluate((id) => device.saveClock(id, 7000), second.id);
  await save(tab, "practice", third);
  expect(await savedLogs(tab)).toEqual({ practice: third, replaced: first });
  expect(await historyOf(tab)).toMatchObject([{ id: second.id, won: false, timeMs: 7000 }]);
});

test("bests are kept apart by level, and can leave a game out", async ({ context }) => {
  const tab = await openDevice(context);
  const [slow, quick] = [wonLog({}, { paceMs: 3000 }), wonLog({}, { paceMs: 500 })];
  for (const log of [slow, quick, played("1a end")]) await save(tab, "practice", log);

  const bests = await tab.evaluate(
    ({ id, rules }) =>
      Promise.all([
        device.personalBests(rules),
        device.personalBests(rules, id),
        device.personalBests({ ...rules, cells: 3 }),
        device.personalBests("daily"),
      ]),
    quick,
  );
  const [quickMs, slowMs] = [quick, slow].map(({ actions }) => actions.at(-1)!.at);
  expect(bests).toMatchObject([{ timeMs: quickMs }, { timeMs: slowMs }, null, null]);
});

test("persistent storage is requested once there is a finished game", async ({ context }) => {
  const tab = await openDevice(context);
  let requests = 0;
  await tab.exposeFunction("notePersist", () => ++requests > 0);
  await tab.evaluate("void (navigator.storage.persist = notePersist)");
  await save(tab, "practice", wonLog());
  await expect.poll(() => requests).toBe(1);
});
