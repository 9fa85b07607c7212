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

test("two tabs that begin the same daily at once end up in one attempt", async ({ context }) => {
  const tabs = [await openDevice(context), await openDevice(context)];
  const attempts = [played("1a", DAILY), played("2a", DAILY)];
  await save(tabs[0]!, DAILY_SLOT, played("", DAILY));
  const answers = await Promise.all(tabs.map((tab, i) => save(tab, DAILY_SLOT, attempts[i]!)));

  const first = attempts[answers.indexOf(null)];
  expect(answers.filter(Boolean)).toEqual([first]);
  expect(await savedLogs(tabs[0]!)).toEqual({ [DAILY_SLOT]: first });
});
