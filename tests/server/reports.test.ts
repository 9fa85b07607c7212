import { beforeEach, describe, expect, it, vi } from "vitest";
import { GET as linkPreview } from "@/app/link-preview/route";
import { reportSchema } from "@/lib/api/report";
import { cardCodeOf } from "@/lib/api/share";
import type { GameLog } from "@/lib/game/log";
import { findCard } from "@/lib/server/cards/cards";
import { db } from "@/lib/server/db/client";
import { CLAIM_MS, prepareReports } from "@/lib/server/reports/reports";
import { SAMPLE_SIZE } from "@/lib/server/reports/survey";
import { adminToken } from "@/lib/server/secrets";
import {
  DAY_MS,
  DEAL,
  givenUpLog,
  logOpening,
  NOON,
  seedDailies,
  TODAY,
  winningLog,
} from "@/tests/support/daily";
import { setTime, useDatabase } from "@/tests/support/database";
import { Visitor } from "@/tests/support/visitor";

const DAY = `/api/daily/${TODAY}`;
const CLOSED = NOON + 2 * DAY_MS;

useDatabase();
beforeEach(async () => {
  setTime(NOON);
  await seedDailies(TODAY, "2026-03-12");
  await (await db()).daily.updateMany({ data: { parProven: true } });
});

const ask = () => new Visitor().get(`${DAY}/report`);
const hide = (id: string, hidden = true) =>
  new Visitor().post(
    "/api/admin/results",
    { id, hidden },
    { authorization: `Bearer ${adminToken()}` },
  );

async function submit(...logs: GameLog[]) {
  for (const log of logs)
    expect((await new Visitor().post(`${DAY}/results`, log)).status).toBe(201);
}

async function report() {
  setTime(CLOSED);
  await prepareReports();
  return reportSchema.parse((await ask()).body);
}

describe("a day's report", () => {
  it("is locked while the board is open, and is never drawn up by a request", async () => {
    await submit(winningLog());
    await prepareReports();
    expect((await ask()).body).toMatchObject({ status: 404, code: "no-report" });
    setTime(CLOSED);
    for (let time = 0; time < 2; time++)
      expect((await ask()).body).toMatchObject({ status: 404, code: "report-to-come" });
    expect((await report()).played).toBe(1);
  });

  it("counts who won, gave up and left, but no hidden, late or impossibly quick game", async () => {
    const hidden = winningLog();
    await submit(
      winningLog({ timeMs: 61_000 }),
      winningLog({ hints: 1 }),
      winningLog({ wasted: 3, timeMs: 200_000 }),
    );
    await submit(givenUpLog(), hidden, winningLog({ timeMs: 100 }));
    await new Visitor().post(`${DAY}/start`);
    await hide(hidden.id);
    setTime(CLOSED);
    await submit(winningLog());

    expect(await report()).toMatchObject({
      ...{ played: 5, won: 3, gaveUp: 1, unfinished: 1, perfect: 1 },
      moves: { from: DEAL.par, step: 1, counts: [2, 0, 0, 1], best: DEAL.par, median: DEAL.par },
      timeMs: { best: 61_000, median: 120_000 },
      sample: { games: 4, unaided: 1 },
    });
  });

  it("joins lines that reach one position, whatever the order, the cell or the undos", async () => {
    await submit(
      logOpening("1a 2b"),
      logOpening("2d 1c", false),
      logOpening("3a undo 1b 2a"),
      logOpening("3a", false),
    );
    const [deal, first, second] = (await report()).routes;
    expect(deal!.stations).toMatchObject([{ players: 4, won: 2 }]);
    const fared = (row = first) =>
      row!.stations.filter(({ players }) => players).map(({ players, won }) => [players, won]);
    expect(fared(first)).toEqual([
      [2, 2],
      [1, 0],
      [1, 0],
    ]);
    expect(fared(second)).toEqual([[3, 2]]);
    const ways = second!.stations[0]!.ways;
    expect(ways.map(({ from, players }) => [first!.stations[from!]!.players, players])).toEqual([
      [2, 2],
      [1, 1],
    ]);
  });

  it("is stored once, and drawn up again when a result is hidden, put back or deleted", async () => {
    const log = winningLog();
    await submit(log, winningLog());
    const first = await report();
    const { report: stored, result } = await db();
    setTime(CLOSED + 2 * CLAIM_MS);
    await prepareReports();
    expect((await stored.findFirstOrThrow()).claimedAt).toEqual(new Date(CLOSED));

    await hide(log.id);
    expect((await ask()).status).toBe(404);
    expect(await report()).toMatchObject({ played: 1, sample: { games: 1 } });
    await hide(log.id, false);
    expect(await report()).toEqual(first);
    await result.delete({ where: { id: log.id } });
    expect((await report()).played).toBe(1);
  });

  it("is left to the instance that has claimed it, unless that one has stopped", async () => {
    await (await db()).report.create({ data: { date: TODAY, claimedAt: new Date(CLOSED) } });
    setTime(CLOSED + CLAIM_MS);
    await prepareReports();
    expect((await ask()).status).toBe(404);
    setTime(CLOSED + CLAIM_MS + 1);
    await prepareReports();
    expect((await ask()).body).toMatchObject({ played: 0, moves: null });
  });

  it("counts everybody on a huge day, and replays a sample", async () => {
    const games = SAMPLE_SIZE + 100;
    const client = await db();
    await client.$executeRaw`
      INSERT INTO "Player" (id, "tokenHash", name, "createdAt")
      SELECT md5('' || n)::uuid, n, n, ${TODAY}::timestamp FROM generate_series(1, ${games}::int) n`;
    await client.$executeRaw`
      INSERT INTO "Result" (id, "playerId", date, name, won, score, moves, "timeMs", hints, "serverTimed", "receivedAt", unranked, log)
      SELECT id, id, ${TODAY}, name, false, 0, 1, 9000, 0, false, "createdAt", 'not-won', ${JSON.stringify(givenUpLog())} FROM "Player"`;
    const { played, sample, routes } = await report();
    expect([played, sample.games, routes[1]!.stations[0]!.players]).toEqual([
      games,
      SAMPLE_SIZE,
      SAMPLE_SIZE,
    ]);
  });
});

describe("a shared result", () => {
  const log = winningLog({ wasted: 2, hints: 1 });
  const code = cardCodeOf(log.id);
  const picture = (name = code) => new Visitor().fetch(`${DAY}/cards/${name}`);
  const preview = async (name = code) =>
    (await linkPreview(new Request(`http://localhost/daily/${TODAY}?r=${name}`), {})).text();
  beforeEach(() => submit(log));

  it("previews as a card of the verified log, with no move and no name", async () => {
    expect(await preview(`${code}).`)).toContain(`Won in ${DEAL.par + 2} moves, 2 over par`);
    expect(await preview()).toContain(`${DAY}/cards/${code}"`);
    const { story, ...words } = await findCard(TODAY, code);
    expect(words).toEqual({
      deal: "Daily, 10 March 2026",
      lines: [expect.any(String), expect.stringMatching(/^2:00 · .* · 1 hint$/)],
    });
    expect([story[0], story.at(-1)]).toEqual([
      { mood: "hint", home: 2 },
      { mood: "up", home: 52 },
    ]);
  });

  it("is drawn with no call on anybody else", async () => {
    const realFetch = fetch;
    const asked: string[] = [];
    const spy = vi.spyOn(globalThis, "fetch").mockImplementation((url) => {
      if (String(url).startsWith("data:")) return realFetch(url);
      asked.push(String(url));
      return Promise.reject(new Error("No network"));
    });
    const png = Buffer.from(await (await picture()).arrayBuffer());
    spy.mockRestore();
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      "PNG",
      1200,
      630,
    ]);
    expect(asked).toEqual([]);
  });

  it("has no card once it is hidden, or under another code", async () => {
    for (const other of [code.slice(0, 7), "00000000", log.id])
      expect((await picture(other)).status).toBe(404);
    await hide(log.id);
    expect((await picture()).status).toBe(404);
    expect(await preview()).toContain("/preview.png");
  });
});
