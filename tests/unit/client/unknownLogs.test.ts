import { afterEach, expect, test, vi } from "vitest";
import { SIGN_IN_COOKIE } from "@/lib/api/signInCookie";
import { KINDS } from "@/lib/game/kinds";
import type { GameLog } from "@/lib/game/log";
import { disk, openTab, played } from "@/tests/support/fakeDevice";

const ADA = { id: "a", name: "Ada" };
const asPuzzle = (script: string) => ({ ...played(script), kind: "puzzle" }) as unknown as GameLog;
const slotText = (log: GameLog) => JSON.stringify({ log, clockMs: 0, par: null, goal: "aces" });

/** A tab of a later Faceup, which has one more kind of game. */
async function openLaterTab() {
  vi.doMock("@/lib/game/kinds", () => ({ KINDS: { ...KINDS, puzzle: KINDS.practice } }));
  const tab = await openTab();
  // Its first use loads code, which must be the later version's too.
  await tab.savedLogs();
  vi.doUnmock("@/lib/game/kinds");
  return tab;
}
afterEach(() => vi.doUnmock("@/lib/game/kinds"));

test("in a slot it stays untouched, with its clock, and makes way only whole", async () => {
  const [puzzle, tab, game] = [asPuzzle("1a"), await openTab(), played("2a")];
  disk.table("slots").set("practice", slotText(puzzle));
  tab.saveClock(puzzle.id, 9000);
  expect([await tab.savedLogs(), tab.storageProblem.get()]).toEqual([{}, null]);
  expect(disk.table("slots").get("practice")).toBe(slotText(puzzle));
  expect(Object.values(disk.local)).toEqual(["9000"]);

  await tab.save("practice", game);
  expect(await tab.uncounted()).toEqual([slotText(puzzle)]);
  const later = await openLaterTab();
  expect(await later.savedLogs()).toEqual({ practice: puzzle, replaced: game });
  expect(await later.uncounted()).toEqual([]);
});

test("in a closed page's note it waits for a later version", async () => {
  const [puzzle, game] = [asPuzzle("1a end"), played("2a")];
  disk.local["faceup.pending.x"] = `practice\t${slotText(puzzle)}\npractice\t${slotText(game)}`;
  expect(await (await openTab()).savedLogs()).toEqual({ practice: game });
  expect(await (await openLaterTab()).allSummaries()).toMatchObject([{ id: puzzle.id }]);
});

test("in the history it stays out of statistics, and is exported", async () => {
  const [puzzle, future] = [asPuzzle("1a end"), played("1a end")];
  const later = await openLaterTab();
  for (const log of [puzzle, future]) await later.save("practice", log);
  for (const table of ["logs", "history"])
    Object.assign(disk.table(table).get(future.id)!, { version: 2 });

  const tab = await openTab();
  expect([await tab.allSummaries(), await tab.finishedGame(puzzle.id)]).toEqual([[], null]);
  const { games } = JSON.parse(await (await tab.exportHistory()).text());
  expect(games).toMatchObject([puzzle, { ...future, version: 2 }]);
});

test("in an import it is kept, once, and passed on by the next export", async () => {
  const [tab, puzzle] = [await openTab(), asPuzzle("1a end")];
  const damaged = { ...played("1a end"), actions: [{ at: 0, do: "1h" }] };
  await tab.addFinishedGames([puzzle]);
  expect(await tab.addFinishedGames([puzzle, damaged, played("2a end")])).toMatchObject({
    value: { added: 1, known: 0, newer: 1, faults: [{ place: 2 }] },
  });
  expect(await tab.uncounted()).toEqual([{ ...puzzle, par: null }]);

  const file = await tab.exportHistory();
  await tab.clearDevice();
  const later = await openLaterTab();
  expect(await later.importHistory(file, () => null)).toMatchObject({ value: { added: 2 } });
});

test("in a page of sync it stops nothing, and is not sent back", async () => {
  const [puzzle, theirs, mine] = [asPuzzle("1a end"), played("2a end"), played("3a end")];
  const pages: Record<string, object> = {
    "": { games: [puzzle, { version: 2 }], cursor: "2", more: true },
    "2": { games: [theirs], cursor: "3", more: false },
  };
  const sent: unknown[] = [];
  vi.stubGlobal("fetch", async (url: string, { body }: { body?: string }) => {
    if (url.includes("/attempts")) return Response.json({ attempts: [], cursor: "0", more: false });
    if (url.includes("/settings")) return Response.json({ settings: [] });
    const held = [{ tag: "t", copy: { log: asPuzzle("2a"), clockMs: 0, playedAt: 0 } }];
    if (url.includes("/in-play")) return Response.json({ held, refused: [] });
    if (body) sent.push(...JSON.parse(body).games);
    const page = pages[url.split("cursor=")[1] ?? ""] ?? { games: [], cursor: "4", more: false };
    return Response.json(body ? { added: 1, known: 0, refused: [], cursor: "4" } : page);
  });
  document.cookie = `${SIGN_IN_COOKIE}=key`;
  const tab = await openTab();
  const { exchange } = await import("@/lib/client/account/syncTransfer");
  await tab.save("practice", mine);
  await tab.claimDevice(ADA);

  expect(await exchange(ADA.id, "all")).toBeNull();
  expect(sent).toMatchObject([mine]);
  expect(await tab.allSummaries()).toMatchObject([{ id: mine.id }, { id: theirs.id }]);
  const later = await openLaterTab();
  expect((await later.finishedGame(puzzle.id))?.log).toEqual(puzzle);
  expect([await later.unsyncedIds(), await later.uncounted()]).toEqual([[], [{ version: 2 }]]);
});

test("one that an account sent leaves the device with that account's games", async () => {
  const [tab, bo] = [await openTab(), { id: "b", name: "Bo" }];
  await tab.claimDevice(ADA);
  await tab.receiveGames(ADA.id, [asPuzzle("1a end")], "1");
  await tab.claimDevice(bo);
  expect(await tab.findStrangers()).toEqual({ from: ADA, games: 1, unsent: 0 });
  await tab.answerFor(ADA, "remove");
  expect([await tab.uncounted(), disk.table("parked").size]).toEqual([[], 0]);
});

test("a race with a hint, which the release stored, is kept and never handed to a page", async () => {
  const tab = await openTab();
  const [finished, begun] = [played("hint 1a end"), played("hint 1a")];
  await tab.save("practice", finished);
  for (const table of ["logs", "history"])
    Object.assign(disk.table(table).get(finished.id)!, { kind: "race" });
  const text = slotText({ ...begun, kind: "race" });
  disk.table("slots").set("race:abc", text);

  expect([await tab.savedLogs(), await tab.finishedGame(finished.id)]).toEqual([{}, null]);
  expect(await tab.allSummaries()).toMatchObject([{ id: finished.id }]);
  const file = await tab.exportHistory();
  await tab.clearDevice();
  await tab.importHistory(file, () => null);
  expect(await tab.uncounted()).toEqual([{ ...finished, kind: "race", par: null }, text]);
});
