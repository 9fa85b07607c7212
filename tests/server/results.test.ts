import { beforeEach, describe, expect, it } from "vitest";
import { dailyResultSchema } from "@/lib/api/daily";
import { problemSchema } from "@/lib/api/problem";
import { numberedDeal } from "@/lib/engine/deal";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { formatBoard } from "@/lib/notation/boardText";
import { db } from "@/lib/server/db/client";
import {
  DAY_MS,
  DEAL,
  givenUpLog,
  NOON,
  seedDailies,
  TODAY,
  winningLog,
} from "@/tests/support/daily";
import { setTime, useDatabase } from "@/tests/support/database";
import { Visitor } from "@/tests/support/visitor";

const DAY = `/api/daily/${TODAY}`;
const RESULTS = `${DAY}/results`;
let player: Visitor;

useDatabase();
beforeEach(async () => {
  setTime(NOON);
  await seedDailies(TODAY);
  player = new Visitor();
});

describe("a result", () => {
  it("is scored by the server's own replay, and shows the same everywhere", async () => {
    const log = { ...winningLog({ timeMs: 245_900, hints: 1 }), score: 9999, moves: 1 };
    const { status, body } = await player.post(RESULTS, log);
    const figures = {
      score: 520 + 500 + 355 + 4 * (150 - DEAL.par) - 40,
      ...{ moves: DEAL.par, timeMs: 245_900, hints: 1, rank: 1 },
    };
    expect(status).toBe(201);
    expect(dailyResultSchema.parse(body)).toMatchObject({
      ...figures,
      won: true,
      ranked: true,
      players: 1,
    });
    expect((await player.get(`${DAY}/me`)).body).toEqual(body);
    expect((await player.get(`${DAY}/leaderboard`)).body.entries).toMatchObject([figures]);
  });

  it("is the same when its answer was lost and it is sent again, even after closing", async () => {
    const log = winningLog();
    const first = await player.post(RESULTS, log);
    setTime(NOON + 3 * DAY_MS);
    const { actions, ...rest } = log;
    const again = await player.post(RESULTS, { actions, ...rest, id: log.id.toUpperCase() });
    expect([again.status, again.body]).toEqual([200, first.body]);
    expect(await (await db()).result.count()).toBe(1);
  });

  it.each([
    ["one log", 200, (log: object) => log],
    ["different logs", 409, () => winningLog()],
  ])("is stored once when twenty requests race with %s", async (_, others, pick) => {
    await player.post("/api/player");
    const log = winningLog();
    const answers = await Promise.all(
      Array.from({ length: 20 }, () => player.post(RESULTS, pick(log))),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual(
      [201, ...Array(19).fill(others)].sort(),
    );
    expect((await player.get(`${DAY}/leaderboard`)).body.players).toBe(1);
  });

  it("conflicts with a second attempt, other content and another owner", async () => {
    const log = givenUpLog();
    await player.post(RESULTS, log);
    const refusals = [
      await player.post(RESULTS, winningLog()),
      await player.post(RESULTS, { ...winningLog(), id: log.id }),
      await new Visitor().post(RESULTS, log),
    ];
    expect(refusals.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
      "409 already-played",
      "409 id-taken",
      "409 id-taken",
    ]);
  });

  it("ranks a three-hour game of 2,000 actions", async () => {
    const log = winningLog({ timeMs: 3 * 3_600_000, wasted: 1000 });
    expect((await player.post(RESULTS, log)).body).toMatchObject({ rank: 1, score: 1020 });
  });

  it("takes the board with other spacing and line ends", async () => {
    const board = DEAL.board.replaceAll("\n", " \r\n");
    expect((await player.post(RESULTS, winningLog({ deal: { ...DEAL, board } }))).status).toBe(201);
  });

  it.each([
    ["given up", NOON, givenUpLog(), "not-won"],
    ["at 150 ms a move", NOON, winningLog({ timeMs: 150 * DEAL.par }), null],
    ["just under 150 ms a move", NOON, winningLog({ timeMs: 150 * DEAL.par - 1 }), "too-fast"],
    ["just after midnight", NOON + DAY_MS / 2 + 60_000, winningLog(), null],
    ["in the board's last moment", NOON + 1.5 * DAY_MS - 1, winningLog(), null],
    ["as the board closes", NOON + 1.5 * DAY_MS, winningLog(), "late"],
  ])("%s is kept, with the right standing", async (_, time, log, unrankedReason) => {
    setTime(time);
    const ranked = unrankedReason === null;
    const expected = { unrankedReason, ranked, rank: ranked ? 1 : null, players: Number(ranked) };
    expect(await player.post(RESULTS, log)).toMatchObject({ status: 201, body: expected });
    expect((await player.get(`${DAY}/me`)).body).toMatchObject(expected);
  });

  it.each([
    [114_999, false],
    [115_000, true],
    [125_000, true],
    [125_001, false],
  ])(
    "of 120 s that arrives %i ms after the first start is server-timed: %s",
    async (gap, timed) => {
      const first = await player.post(`${DAY}/start`);
      setTime(NOON + 60_000);
      expect((await player.post(`${DAY}/start`)).body).toEqual(first.body);
      expect(first.body.startedAt).toBe(new Date(NOON).toISOString());
      setTime(NOON + gap);
      expect((await player.post(RESULTS, winningLog())).body.serverTimed).toBe(timed);
    },
  );
});

describe("a refused log", () => {
  const log = winningLog();
  const otherBoard = formatBoard(numberedDeal(2, STANDARD_RULES));
  const withActions = (actions: unknown) => ({ ...log, actions });

  it.each([
    ["illegal", withActions(log.actions.with(2, { at: 9e4, do: "w1" })), 422, /^Action 2 \(w1\)/],
    ["unfinished", withActions(log.actions.slice(0, -1)), 422, /unfinished/],
    ["longer than its win", withActions([...log.actions, { at: 2e5, do: "undo" }]), 422, /over/],
    ["for another day", winningLog({ date: "2026-03-09" }), 422, /another deal/],
    ["for a numbered deal", { ...log, deal: { number: 1 } }, 422, /another deal/],
    ["for another board", { ...log, deal: { daily: TODAY, board: otherBoard } }, 422, /board/],
    ["practice", { ...log, kind: "practice" }, 422, /practice game/],
    ["Arcade", { ...log, rules: { ...log.rules, mode: "arcade" } }, 422, /rules are Classic/],
    ["of a later version", { ...log, version: 2 }, 400, /version/],
    ["with a broken clock", withActions([{ at: -1, do: "end" }]), 400, /actions\.0\.at/],
    ["null", null, 400, /must be an object/],
    ["of too many actions", withActions(Array(20_001).fill({ at: 0, do: "hint" })), 413, /20,000/],
    ["of too many bytes", { ...log, padding: "x".repeat(1e6) }, 413, /1,000,000 bytes/],
  ])("that is %s names the cause and stores nothing", async (_, sent, status, cause) => {
    const answer = await player.post(RESULTS, sent);
    expect(answer.status).toBe(status);
    expect(answer.headers.get("content-type")).toBe("application/problem+json");
    expect(problemSchema.parse(answer.body).detail).toMatch(cause);
    expect(await (await db()).player.count()).toBe(0);
    expect((await player.post(RESULTS, log)).status).toBe(201);
  });

  it("gives the illegal action's index", async () => {
    const { body } = await player.post(
      RESULTS,
      withActions([
        { at: 0, do: "hint" },
        { at: 1, do: "redo" },
      ]),
    );
    expect(body).toMatchObject({ code: "illegal-log", index: 1 });
  });
});

it("players who start, and ask for their results, in the same moment each get their own", async () => {
  const crowd = [new Visitor(), new Visitor(), new Visitor()];
  const logs = [winningLog(), winningLog()];
  for (const [index, each] of crowd.entries()) {
    setTime(NOON + index);
    await each.post(`${DAY}/start`);
    if (logs[index]) await each.post(RESULTS, logs[index]);
  }
  const starts = await Promise.all(crowd.map((each) => each.post(`${DAY}/start`)));
  expect(starts.map(({ body }) => Date.parse(body.startedAt) - NOON)).toEqual([0, 1, 2]);
  const own = await Promise.all(crowd.map((each) => each.get(`${DAY}/me`)));
  expect(own.map(({ body }) => body.id ?? body.code)).toEqual([
    ...logs.map(({ id }) => id),
    "no-result",
  ]);
});
