import { beforeEach, describe, expect, it, vi } from "vitest";
import { dailySchema, daysSchema } from "@/lib/api/daily";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { unwrap } from "@/lib/engine/result";
import { addDays } from "@/lib/game/calendar";
import { gradeOf } from "@/lib/game/grade";
import { parseBoard } from "@/lib/notation/boardText";
import { prepareNextDaily, todaysDaily } from "@/lib/server/daily/dailies";
import { dailyDeal } from "@/lib/server/daily/deal";
import { db } from "@/lib/server/db/client";
import { runShutdown } from "@/lib/server/shutdown";
import { startServer } from "@/lib/server/start";
import { POSITIONS, runToEnd } from "@/lib/solver/budget";
import { forgivenessOf } from "@/lib/solver/forgiveness";
import { solve } from "@/lib/solver/solve";
import { DAY_MS, DEAL, NOON, seedDailies, TODAY, winningLog } from "@/tests/support/daily";
import { configure, setTime, useDatabase } from "@/tests/support/database";
import { Visitor } from "@/tests/support/visitor";
import { fullTest } from "@/tests/support/fullTest";

// The real solver in its real thread. Tests of the calendar deal many days, and skip the proofs.
const shuffle = vi.hoisted(() => ({ quickly: false }));
vi.mock("@/lib/server/daily/deal", async (original) => {
  const real = await original<typeof import("@/lib/server/daily/deal")>();
  const { winnableBoard, dailyDeal } = real;
  return {
    dailyDeal: vi.fn(async (...asked: Parameters<typeof dailyDeal>) =>
      shuffle.quickly
        ? { ...DEAL, board: await winnableBoard(STANDARD_RULES) }
        : dailyDeal(...asked),
    ),
  };
});
beforeEach(() => void (shuffle.quickly = true));

useDatabase();
const visitor = new Visitor();
const today = async () => dailySchema.parse((await visitor.get("/api/daily")).body);
const stored = async () => (await db()).daily.findMany({ orderBy: { date: "asc" } });

describe("dealing", () => {
  it("stores one deal however many ask, whose line wins in a proven par", async () => {
    shuffle.quickly = false;
    setTime(NOON);
    const answers = await Promise.all(Array.from({ length: 10 }, today));
    const [daily, ...others] = await stored();
    expect(others).toEqual([]);
    expect(new Set(answers.map(({ board }) => board))).toEqual(new Set([daily!.board]));
    expect(answers[0]).toMatchObject({
      ...{ date: TODAY, number: 1 },
      ...{ endsAt: "2026-03-11T00:00:00.000Z", closesAt: "2026-03-12T00:00:00.000Z" },
    });
    const { body } = await visitor.post(`/api/daily/${TODAY}/results`, winningLog({ deal: daily }));
    expect(body).toMatchObject({ won: true, moves: daily!.par });

    const position = unwrap(parseBoard(daily!.board, STANDARD_RULES));
    const forgiveness = runToEnd(forgivenessOf(position));
    expect(answers[0]).toMatchObject({ parProven: true, forgiveness, grade: gradeOf(forgiveness) });
    const best = solve(position, { shortest: true, maxPositions: POSITIONS.daily.ahead });
    expect(best).toMatchObject({ moves: daily!.par, proven: true });
  });

  it("is done by the scheduler, with no request", async () => {
    setTime(NOON);
    await startServer();
    await vi.waitFor(async () => expect(await stored()).toMatchObject([{ date: TODAY }]), 60_000);
    // The row is there a moment before the job ends, and the next test has another clock.
    await todaysDaily();
    await runShutdown("drain");
  });

  it("is done by the cron route, only for its secret", async () => {
    const call = (secret: string) =>
      visitor.get("/api/cron/daily", { authorization: `Bearer ${secret}` });
    expect((await call("undefined")).status).toBe(404);
    configure({ CRON_SECRET: "open-sesame" });
    expect((await call("open-barley")).status).toBe(401);
    expect(await stored()).toEqual([]);
    expect((await call("open-sesame")).status).toBe(200);
    expect(await stored()).toHaveLength(1);
  });

  fullTest("is gentle on Monday and hard at the weekend", async () => {
    shuffle.quickly = false;
    const deals = ["2026-03-09", "2026-03-12", "2026-03-15"].map((date) =>
      dailyDeal(date, "atOnce"),
    );
    expect((await Promise.all(deals)).map(({ grade }) => grade)).toEqual([
      "easy",
      "medium",
      "hard",
    ]);
  });

  it("is prepared shortly before midnight, out of every route's reach", async () => {
    const [tomorrow, { signal }] = [addDays(TODAY, 1), new AbortController()];
    const dealt = vi.mocked(dailyDeal).mockClear();
    await seedDailies(TODAY);
    for (const time of ["23:40", "23:50", "23:51"]) {
      setTime(`${TODAY}T${time}Z`);
      await prepareNextDaily(signal);
      expect(dealt).toHaveBeenCalledTimes(time === "23:40" ? 0 : 1);
    }
    expect(dealt).toHaveBeenCalledWith(tomorrow, "ahead", signal);
    expect((await visitor.get(`/api/daily/${tomorrow}`)).status).toBe(404);
    expect((await today()).date).toBe(TODAY);
    expect(await stored()).toHaveLength(1);

    setTime(tomorrow);
    expect(await today()).toMatchObject({
      date: tomorrow,
      board: dealt.mock.settledResults[0]!.value.board,
    });
    expect(dealt).toHaveBeenCalledOnce();
  });

  it("leaves an earlier daily's par best known, and its grade as it was", async () => {
    setTime(NOON);
    await seedDailies(TODAY);
    expect(await today()).toMatchObject({ parProven: false, forgiveness: null, grade: DEAL.grade });
  });
});

describe("midnight", () => {
  it.each([
    ["America/New_York", "2026-03-08", 23],
    ["America/New_York", "2026-11-01", 25],
    ["Europe/London", "2026-03-29", 23],
    ["Europe/London", "2026-10-25", 25],
    ["Australia/Sydney", "2026-10-04", 23],
    ["Australia/Sydney", "2026-04-05", 25],
    ["America/Santiago", "2026-09-06", 23],
    ["America/Santiago", "2026-04-04", 25],
  ])(
    "in %s brings one new daily a day around %s, which lasts %i hours",
    async (zone, date, hours) => {
      configure({ DAILY_TIME_ZONE: zone });
      const HOUR_MS = 3_600_000;
      for (let hour = -14; hour <= 29; hour++) {
        for (const time of [-1, 0].map((ms) => Date.parse(date) + hour * HOUR_MS + ms)) {
          setTime(time);
          expect((await today()).date).toBe(
            new Date(time).toLocaleDateString("sv", { timeZone: zone }),
          );
        }
      }
      const [before, day, after, ...more] = await stored();
      expect([day!.date, day!.number, more]).toEqual([date, 2, []]);
      expect((+day!.endsAt - +day!.startsAt) / HOUR_MS).toBe(hours);
      expect([before!.endsAt, before!.closesAt]).toEqual([day!.startsAt, after!.startsAt]);
      expect(new Set([before!.board, day!.board, after!.board]).size).toBe(3);
    },
  );

  it.each(["Pacific/Honolulu", "Pacific/Kiritimati"])(
    "stays as stored when the zone becomes %s, and the next daily follows it",
    async (zone) => {
      setTime(NOON);
      await seedDailies(TODAY);
      configure({ DAILY_TIME_ZONE: zone });
      const { date, endsAt } = await today();
      expect([date, endsAt]).toEqual([TODAY, "2026-03-11T00:00:00.000Z"]);
      setTime(endsAt);
      expect(await today()).toMatchObject({ date: "2026-03-11", number: 2 });
    },
  );

  it("is never outlived by a cached answer", async () => {
    await seedDailies("2026-03-01", "2026-03-09", TODAY);
    setTime("2026-03-10T23:59:58.500Z");
    const days = [TODAY, "2026-03-09", "2026-03-01"].map((date) => `/api/daily/${date}`);
    for (const path of [
      "/api/daily",
      "/api/days",
      ...days,
      ...days.map((day) => `${day}/leaderboard`),
    ]) {
      const { headers } = await new Visitor().get(path);
      expect(headers.get("cache-control")).toBe("public, max-age=0, s-maxage=1, must-revalidate");
      expect(headers.has("set-cookie")).toBe(false);
      expect(
        (await visitor.get(path, { "if-none-match": `W/${headers.get("etag")}` })).status,
      ).toBe(304);
    }
  });
});

describe("other days", () => {
  it.each(["2026-03-11", "2026-03-09", "2026-02-30", "today", "%00"])(
    "%s has no daily",
    async (date) => {
      setTime(NOON);
      // Stored ahead of its time, as after a clock that ran fast was put right.
      await seedDailies(TODAY, "2026-03-11");
      for (const route of ["", "/leaderboard", "/me"]) {
        expect((await visitor.get(`/api/daily/${date}${route}`)).status).toBe(404);
      }
      expect((await visitor.post(`/api/daily/${date}/start`)).status).toBe(404);
      expect(await stored()).toHaveLength(2);
    },
  );

  it("show their par line only once closed", async () => {
    await seedDailies(TODAY, "2026-03-12");
    setTime(NOON + 1.5 * DAY_MS - 1);
    expect((await visitor.get(`/api/daily/${TODAY}`)).body).not.toHaveProperty("line");
    setTime(NOON + 1.5 * DAY_MS);
    expect((await visitor.get(`/api/daily/${TODAY}`)).body.line).toBe(DEAL.line);
  });

  it("are listed newest first, in pages, without gaps' days or the future", async () => {
    setTime(NOON);
    await seedDailies("2026-03-01", "2026-03-09", TODAY, "2026-03-11");
    const first = daysSchema.parse((await visitor.get("/api/days?limit=2")).body);
    expect(first.days.map(({ date }) => date)).toEqual([TODAY, "2026-03-09"]);
    const second = (await visitor.get(`/api/days?limit=2&before=${first.next}`)).body;
    expect(second).toMatchObject({ days: [{ date: "2026-03-01", number: 1 }], next: null });
  });
});
