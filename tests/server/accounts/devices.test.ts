import { beforeEach, describe, expect, test, vi } from "vitest";
import { seedAccount, signedIn } from "@/tests/support/accounts";
import { type Client, openClient } from "@/tests/support/client";
import { NOON, seedDailies, TODAY } from "@/tests/support/daily";
import { useDatabase } from "@/tests/support/database";
import { played } from "@/tests/support/fakeDevice";
import { unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { replay } from "@/lib/game/replay";
import { setClock } from "@/lib/server/clock";
import { IDLE_PLAYER_DAYS, prunePlayers } from "@/lib/server/pruning";

useDatabase();

let a: Client, b: Client;

beforeEach(async () => {
  vi.setSystemTime(NOON);
  setClock(() => Date.now());
  await seedDailies(TODAY);
  for (const name of ["Ada", "Bo"]) await seedAccount(name);
  [a, b] = [await openClient(), await openClient()];
});

const later = () => vi.setSystemTime(Date.now() + 60_000);

async function onServer(name: string) {
  const device = await signedIn(name);
  const result = (await device.get(`/api/daily/${TODAY}/me`)).body.id;
  return { games: (await device.download()).ids.sort(), result };
}

describe("a daily begun on one device and won on another", () => {
  async function winElsewhere() {
    for (const device of [a, b]) await device.signIn("Ada");
    const stale = (await a.playDaily("dither"))!;
    a.disconnect();
    later();
    return { stale, win: (await b.playDaily("win"))! };
  }

  test("goes on as practice", async () => {
    const { stale, win } = await winElsewhere();
    await a.reconnect();
    expect(await a.days()).toEqual({ [TODAY]: win.id });
    expect(await a.inPlay()).toMatchObject([
      { kind: "practice", deal: stale.deal, actions: [{ do: "1a" }, { do: "undo" }] },
    ]);

    await a.playDaily("end");
    await b.reconnect();
    expect([await a.days(), await b.days()]).toEqual(Array(2).fill({ [TODAY]: win.id }));
    expect(await b.finishedIds()).toHaveLength(2);
  });

  test("goes on from its last restart, which practice does not have", async () => {
    const { stale } = await winElsewhere();
    const [{ actions: begun }] = await a.inPlay();
    const more = ["1a", "restart", "2b"].map((word) => ({ at: 5000, do: word }));
    await a.use(() => a.app.save(`daily:${TODAY}`, { ...stale, actions: [...begun, ...more] }));
    await a.reconnect();
    expect(await a.inPlay()).toMatchObject([{ kind: "practice", actions: [{ do: "2b" }] }]);
  });

  test("stays won if it is ended offline: on both, on a third, and in an export", async () => {
    const { stale, win } = await winElsewhere();
    await a.playDaily("end");
    const [c, d] = [await openClient(), await openClient()];
    await a.reconnect();
    await b.reconnect();
    await c.signIn("Ada");
    const file = await a.use(() => a.app.exportHistory());
    await d.use(() => d.app.importHistory(file, () => null));

    for (const device of [a, b, c, d]) {
      expect(await device.days()).toEqual({ [TODAY]: win.id });
      expect(await device.finishedIds()).toEqual([stale.id, win.id].sort());
      const streak = await device.use(() => device.app.dailyStreak());
      expect(streak).toEqual({ current: 1, longest: 1 });
    }
  });
});

describe("one player on two devices", () => {
  const DAILY = { type: "daily" } as const;
  const PRACTICE = { type: "deal", deal: { number: 1 }, level: STANDARD_RULES } as const;

  async function sync(...devices: Client[]) {
    later();
    for (const device of devices) await device.reconnect();
  }

  /** Both have the game after "1a", and then each plays on without the other. */
  async function part(request: typeof DAILY | typeof PRACTICE, here: string, there: string) {
    if (request === PRACTICE) await a.use(() => a.app.save("practice", played("1a")));
    else await a.playOn(request, "1a");
    await sync(a, b);
    const logs = [(await a.playOn(request, here))!, (await b.playOn(request, there))!] as const;
    await sync(a, b, a);
    return logs;
  }

  beforeEach(async () => {
    for (const device of [a, b]) await device.signIn("Ada");
  });

  test("a daily goes on with its clock and counts, and once it is over does not come back", async () => {
    const begun = (await a.playOn(DAILY, "1a hint undo"))!;
    await a.use(() => a.app.saveClock(begun.id, 42_000));
    await sync(a, b);
    const resume = () => b.use(() => b.app.findGame({ type: "resume" }));
    expect(await resume()).toMatchObject({ log: begun, clockMs: 42_000 });

    const behind = await a.playOn(DAILY, "3a");
    const ended = (await b.playOn(DAILY, "2a end"))!;
    await b.use(() => b.app.flushOutbox());
    await sync(a, b, a);
    expect([await a.inPlay(), await b.inPlay(), await resume()]).toEqual([[], [], null]);
    expect(await a.days()).toEqual({ [TODAY]: ended.id });
    expect(await a.use(() => a.app.uncounted())).toEqual([behind]);
  });

  test("a choice holds on both, can be made again, and outlasts a sign-out", async () => {
    const [mine, theirs] = await part(PRACTICE, "2b", "3b 4c");
    expect([await a.inPlay(), await b.inPlay()]).toEqual([[mine], [theirs]]);
    const [seenByA, seenByB] = [await a.rivals(mine), await b.rivals(mine)];
    expect(seenByA.map(({ log }) => log)).toEqual([mine, theirs]);

    await b.use(() => b.app.chooseCopy(seenByB, 1));
    await sync(b, a);
    // The question on the other device has been answered already.
    await a.use(() => a.app.chooseCopy(seenByA, 1));
    expect([await a.inPlay(), await b.inPlay(), await a.rivals(mine)]).toEqual([
      [mine],
      [mine],
      [],
    ]);

    expect(await a.use(() => a.app.sendEverything())).toMatchObject({ inProgress: 0 });
    await a.use(() => a.app.signOut());
    expect(await a.use(() => a.app.standingOf(mine))).toMatchObject({ stands: null, known: [] });
    await a.signIn("Ada");
    await sync(a);
    expect(await a.use(() => a.app.gamesWithOtherCopies())).toEqual([mine]);
    await a.use(() => a.app.reopenChoice(mine));
    const again = await a.rivals(mine);
    await a.use(() => a.app.chooseCopy(again, 1));
    await sync(a, b);
    expect([await b.inPlay(), await b.use(() => b.app.uncounted())]).toEqual([[theirs], [mine]]);

    const file = await (await (await signedIn("Ada")).fetch("/api/account/export")).blob();
    await b.use(() => b.app.signOut());
    await b.use(() => b.app.importHistory(file, () => null));
    expect([await b.inPlay(), await b.use(() => b.app.uncounted())]).toEqual([[theirs], [mine]]);
  });

  test("choosing the cheaper copy of a daily saves no move, hint or second", async () => {
    const [costly, cheap] = await part(DAILY, "hint 2b hint 3c", "4b");
    const rivals = await b.rivals(cheap);
    await b.use(() => b.app.chooseCopy(rivals, 0));
    await sync(b, a);
    const [joined] = await a.inPlay();
    expect([await b.inPlay(), await a.rivals(costly)]).toEqual([[joined], []]);
    const { position } = unwrap(replay(cheap));
    expect(unwrap(replay(joined))).toMatchObject({ position, moves: 4, hints: 2, timeMs: 6000 });

    await a.playOn(DAILY, "end");
    await a.use(() => a.app.flushOutbox());
    const result = await (await signedIn("Ada")).get(`/api/daily/${TODAY}/me`);
    expect(result.body).toMatchObject({ moves: 4, hints: 2, timeMs: 7000 });
  });

  test("each setting takes its latest change, unless it is the device's own", async () => {
    const change = (device: Client, values: object) =>
      device.use(() => (later(), device.app.changeSettings(values)));
    const newer = { name: "language", value: "de", changedAt: NOON };
    await (await signedIn("Ada")).changeSettings([newer]);
    a.disconnect();
    await change(a, { hideClock: true, cells: 2, theme: "dark" });
    await change(b, { cells: 3, fourColours: true });
    await sync(a, b);
    const shared = { hideClock: true, cells: 3, fourColours: true };
    expect(a.app.settingsStore.get()).toMatchObject({ ...shared, theme: "dark" });
    expect(b.app.settingsStore.get()).toMatchObject({ ...shared, theme: "system" });
    expect(await b.use(() => b.app.readStored("settings"))).toEqual({ ...shared, language: "de" });

    const bo = await signedIn("Bo");
    await bo.changeSettings([{ name: "cells", value: 1, changedAt: 1 }]);
    await a.use(() => a.app.signOut());
    await a.signIn("Bo");
    await sync(a);
    expect(a.app.settingsStore.get().cells).toBe(1);
  });
});

test("a guest whose browser was emptied gets the day's result back", async () => {
  const win = (await a.playDaily("win"))!;
  await a.use(() => a.app.clearDevice());
  await a.playDaily("end");
  expect(await a.days()).toEqual({ [TODAY]: win.id });
});

describe("when another account signs in", () => {
  /** Ada has one game synced, and one finished, one in play and one result that are not. */
  async function changeHands() {
    await a.signIn("Ada");
    const [synced, unsynced, begun] = [played("1a end"), played("2a end"), played("3a")];
    await a.use(() => a.app.save("practice", synced));
    await a.use(() => a.app.loadDaily());
    a.disconnect();
    for (const log of [unsynced, begun]) await a.use(() => a.app.save("practice", log));
    const daily = (await a.playDaily("win"))!;
    a.loseSession();
    await a.reconnect();
    expect(a.app.awaitedOwner.get()).toMatchObject({ name: "Ada" });
    await a.signIn("Bo");
    const strangers = a.app.strangers.get()!;
    expect(strangers).toMatchObject({ from: { name: "Ada" }, games: 4, unsent: 3 });
    const games = [synced.id, unsynced.id, daily.id].sort();
    return { from: strangers.from, games, begun, daily, synced };
  }

  test.each(["remove", "no answer"])(
    "%s: it gets none, and the first loses none",
    async (answer) => {
      const { from, games, begun, daily } = await changeHands();
      if (answer === "remove") await a.use(() => a.app.answerStrangers(from, "remove"));
      expect([await a.finishedIds(), await a.inPlay()]).toEqual([[], []]);
      expect(await (await a.use(() => a.app.exportHistory())).text()).not.toContain("actions");
      expect(await onServer("Bo")).toEqual({ games: [], result: undefined });

      await a.use(() => a.app.signOut());
      await a.signIn("Ada");
      expect(a.app.strangers.get()).toBeUndefined();
      expect(await onServer("Ada")).toEqual({ games, result: daily.id });
      expect([await a.finishedIds(), await a.inPlay()]).toEqual([games, [begun]]);
    },
  );

  test("add: it gets them all", async () => {
    const { from, games, begun, daily, synced } = await changeHands();
    await a.use(() => a.app.answerStrangers(from, "add"));
    expect(await onServer("Bo")).toEqual({ games, result: daily.id });
    expect(await onServer("Ada")).toEqual({ games: [synced.id], result: undefined });
    expect(await a.inPlay()).toEqual([begun]);
  });

  test("its own games stay its own while the question waits", async () => {
    const { from } = await changeHands();
    const own = (await a.playDaily("end"))!;
    await a.use(() => a.app.answerStrangers(from, "remove"));
    expect(await onServer("Bo")).toEqual({ games: [own.id], result: own.id });
  });
});

test("a page that stays open while its player is pruned loses nothing", async () => {
  const begun = (await a.playDaily("dither"))!;
  await a.use(() => a.app.noteDailyStart(TODAY));
  expect((await a.browser.get("/api/player")).status).toBe(200);

  vi.setSystemTime(Date.now() + (IDLE_PLAYER_DAYS + 1) * 86_400_000);
  const today = new Date().toISOString().slice(0, 10);
  await seedDailies(today);
  await prunePlayers();
  expect((await a.browser.get("/api/player")).status).toBe(404);

  const win = (await a.playDaily("win"))!;
  await a.reconnect();
  const result = await a.browser.get(`/api/daily/${today}/me`);
  expect(result.body).toMatchObject({ id: win.id, rank: 1 });
  expect(await a.inPlay()).toMatchObject([{ id: begun.id }]);
  await a.signIn("Ada");
  expect((await onServer("Ada")).games).toEqual([win.id]);
});
