import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keptRoute, MAP_DEPTH, type Report, routeOf } from "@/lib/api/report";
import { storyOf } from "@/lib/api/share";
import { reminderFile } from "@/lib/client/daily/reminder";
import { layOutRoutes } from "@/lib/client/daily/routeMap";
import { shareText } from "@/lib/client/review/shareText";
import { unwrap } from "@/lib/engine/result";
import { openGame } from "@/lib/game/game";
import { replay } from "@/lib/game/replay";
import { gameTimeline } from "@/lib/game/timeline";
import { parseLine } from "@/lib/notation/moveText";
import { evenSample, MOVE_STEPS, spreadOf } from "@/lib/server/reports/figures";
import { mapOf } from "@/lib/server/reports/routes";
import { ghostAt, verdictOn } from "@/lib/table/ghost";
import { DEAL, logOpening, variedLogs, winningLog } from "@/tests/support/daily";
import { act, anyGame, newGame } from "@/tests/support/games";

const stateOf = (log) => unwrap(replay(log));
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

describe("a share", () => {
  test("is a picture, moves against par, the streak and the day's link", () => {
    const log = winningLog({ wasted: 2 });
    const lines = shareText(
      unwrap(openGame(log)),
      { par: DEAL.par },
      "https://cards.example",
      5,
    ).split("\n");
    expect(lines).toEqual([
      "Faceup FreeCell · Daily, 10 March 2026",
      expect.stringMatching(/^🟨[⬜🟩]{9}🏆$/u),
      `Won in ${DEAL.par + 2} moves, 2 over par`,
      expect.stringMatching(/^2:00 · [\d,]+ points · no hints$/),
      "🔥 5-day streak",
      `https://cards.example/daily/2026-03-10?r=${log.id.slice(0, 8)}`,
    ]);
  });

  test("has no sign that stands for fewer than three moves", () => {
    fc.assert(
      fc.property(anyGame, ({ log }) => {
        const turns = unwrap(gameTimeline(log)).length - 1;
        expect(storyOf(log)).toHaveLength(Math.min(10, Math.floor(turns / 3)));
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

test("a reminder repeats daily from tomorrow, at the local time, in lines that calendars take", () => {
  const origin = `https://${"long-name.".repeat(9)}example`;
  const file = reminderFile(origin, "08:30", new Date(2026, 11, 31, 23, 50));
  expect(Math.max(...file.split("\r\n").map((line) => Buffer.byteLength(line)))).toBe(75);
  const lines = file.replaceAll("\r\n ", "").split("\r\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      "DTSTART:20270101T083000",
      "RRULE:FREQ=DAILY",
      `URL:${origin}/daily`,
      "TRIGGER:PT0S",
    ]),
  );
  expect(lines.slice(-2)).toEqual(["END:VCALENDAR", ""]);
});

test("a spread counts every win once, in few bars, however slow the slowest", () => {
  const figures = fc.array(
    fc.oneof(fc.integer({ min: 30, max: 90 }), fc.integer({ min: 30, max: 20_000 })),
    { minLength: 1, maxLength: 200, size: "max" },
  );
  fc.assert(
    fc.property(figures, (values) => {
      const { counts, best, median } = spreadOf(values, MOVE_STEPS, 30)!;
      expect([sum(counts), best]).toEqual([values.length, Math.min(...values)]);
      expect(counts.length).toBeLessThanOrEqual(17);
      expect(values).toContain(median);
    }),
    { seed: 1 },
  );
  expect(evenSample([0, 1, 2, 3, 4, 5, 6, 7], 4)).toEqual([0, 2, 4, 6]);
});

describe("the map of routes", () => {
  const start = newGame().state.start;
  const states = variedLogs(40).map(stateOf);
  const journeys = states.map((state) => ({
    route: keptRoute(state),
    won: state.status === "won",
    moves: state.moves,
  }));
  const par = routeOf(start, parseLine(start, DEAL.line));
  const report = (count: number) =>
    ({ line: DEAL.line, routes: mapOf(start, journeys.slice(0, count), par) }) as Report;

  test("a route leaves out moves that lead round in a circle", () => {
    const keys = (script: string) => keptRoute(act(newGame(), script).state).map(({ key }) => key);
    expect(keys("1a ab 2a")).toEqual(keys("1a 2b"));
    expect(keys("1a 2b")).toHaveLength(2);
  });

  test.each([2, 40])("with %i players, each is shown or counted among the others", (count) => {
    const { routes } = report(count);
    for (const [depth, { spots, elsewhere }] of layOutRoutes(report(count), [], 4).entries()) {
      expect(spots.length).toBeLessThanOrEqual(4);
      expect(sum(spots.map(({ figures }) => figures!.players)) + elsewhere).toBe(
        routes[depth]!.players,
      );
      for (const { paths, figures } of depth > 0 ? spots : [])
        expect(sum(paths.map(({ players }) => players))).toBe(figures!.players);
    }
  });

  test("the par line and the player's route run unbroken, even where the sample has nobody", () => {
    const own = keptRoute(stateOf(logOpening("8a 7b")));
    const rows = layOutRoutes(report(40), own, 3);
    expect(rows).toHaveLength(MAP_DEPTH + 1);
    for (const [mark, route] of [
      ["isOwn", own],
      ["isPar", par],
    ] as const) {
      const spots = rows.map((row) => row.spots.find((spot) => spot[mark])!);
      expect(spots.slice(1).map(({ key }) => key)).toEqual(route.map(({ key }) => key));
      for (const [depth, spot] of spots.slice(1).entries())
        expect(spot.paths.find((path) => path[mark])!.from).toBe(spots[depth]);
    }
  });
});

describe("a ghost", () => {
  const win = (timeMs: number) => stateOf(winningLog({ timeMs }));
  const [early, late] = ["1a end", "6c 6a end"].map(
    (script) => act(newGame(), script, "safe").state,
  );

  test("waits for the clock, and then follows it, undos included", () => {
    const stops = unwrap(gameTimeline(act(newGame(), "1a 2b undo end").log));
    const movesAt = (clockMs: number | null) => ghostAt(stops, clockMs).moves;
    expect([null, 0, 999, 1000, 2000, 9e9].map(movesAt)).toEqual([0, 1, 1, 2, 1, 1]);
  });

  test.each([
    ["quicker", win(59_900), win(60_000)],
    ["tie", win(60_099), win(60_000)],
    ["slower", win(60_100), win(60_000)],
    ["further", win(60_000), late],
    ["behind", early, late],
    ["level", early, early],
  ])("the player can be %s", (verdict, own, ghost) =>
    expect(verdictOn(own!, ghost!)).toBe(verdict),
  );
});
