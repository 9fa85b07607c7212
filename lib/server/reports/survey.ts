// The embedded database works on the main thread, as replays do. So a day is read in small pieces,
// and requests are served between them.
import { setImmediate as nextTurn } from "node:timers/promises";
import { keptRoute, type Report, routeOf } from "@/lib/api/report";
import { unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import type { GameLog } from "@/lib/game/log";
import { isPerfect } from "@/lib/game/par";
import { replay } from "@/lib/game/replay";
import { parseBoard } from "@/lib/notation/boardText";
import { parseLine } from "@/lib/notation/moveText";
import type { StoredDaily } from "@/lib/server/daily/dailies";
import { rowsFrom, type Sql, sql, timestamp } from "@/lib/server/db/client";
import type { Result } from "@/lib/server/generated/client";
import { evenSample, MOVE_STEPS, spreadOf, TIME_STEPS } from "./figures";
import { type Journey, mapOf } from "./routes";

export const SAMPLE_SIZE = 2000;
const ROWS_A_TURN = 500;
const GAMES_A_TURN = 20;

type Figures = Pick<Result, "id" | "playerId" | "won" | "moves" | "timeMs" | "hints" | "unranked">;

/** What became of everybody who played a closed day. */
export async function surveyDay(daily: StoredDaily, signal?: AbortSignal): Promise<Report> {
  const { date, closesAt } = daily;
  const results = await readAll<Figures>(
    (after) => sql`
      SELECT id, "playerId", won, moves, "timeMs", hints, unranked FROM "Result"
      WHERE date = ${date} AND id > ${after} AND "receivedAt" < ${timestamp(closesAt)} ORDER BY id`,
    signal,
  );
  const starts = await readAll(
    (after) => sql`
      SELECT "playerId" AS id FROM "Start"
      WHERE date = ${date} AND "playerId" > ${after} AND "startedAt" < ${timestamp(closesAt)}
      ORDER BY "playerId"`,
    signal,
  );
  const finishers = new Set(results.map(({ playerId }) => playerId));
  const unfinished = starts.filter(({ id }) => !finishers.has(id)).length;
  const games = results.filter(({ unranked }) => unranked === null || unranked === "not-won");
  const wins = games.filter(({ won }) => won);
  const figures = (name: "moves" | "timeMs"): number[] => wins.map((win) => win[name]);

  const journeys = await followAll(evenSample(games, SAMPLE_SIZE), signal);
  const start = unwrap(parseBoard(daily.board, STANDARD_RULES));
  return {
    date,
    played: games.length + unfinished,
    won: wins.length,
    gaveUp: games.length - wins.length,
    unfinished,
    perfect: wins.filter((win) => isPerfect(win, daily)).length,
    moves: spreadOf(figures("moves"), MOVE_STEPS, daily.par),
    timeMs: spreadOf(figures("timeMs"), TIME_STEPS),
    sample: { games: journeys.length, unaided: journeys.filter(({ unaided }) => unaided).length },
    line: daily.line,
    routes: mapOf(start, journeys, routeOf(start, parseLine(start, daily.line))),
  };
}

async function readAll<Row extends { id: string }>(
  rowsAfter: (id: string) => Sql,
  signal: AbortSignal | undefined,
): Promise<Row[]> {
  const all: Row[] = [];
  for (;;) {
    const rows = await rowsFrom<Row>(
      sql`${rowsAfter(all.at(-1)?.id ?? "")} LIMIT ${ROWS_A_TURN}::int`,
    );
    all.push(...rows);
    if (rows.length < ROWS_A_TURN) return all;
    await nextTurn(undefined, { signal });
  }
}

async function followAll(
  games: readonly Figures[],
  signal: AbortSignal | undefined,
): Promise<(Journey & { unaided: boolean })[]> {
  const journeys = [];
  for (let first = 0; first < games.length; first += GAMES_A_TURN) {
    const ids = games.slice(first, first + GAMES_A_TURN).map(({ id }) => id);
    const rows = await rowsFrom<Pick<Result, "log" | "won" | "moves">>(sql`
      SELECT log, won, moves FROM "Result" WHERE id = ANY(${ids}::text[]) ORDER BY id`);
    for (const { won, moves, ...row } of rows) {
      await nextTurn(undefined, { signal });
      const log = JSON.parse(row.log) as GameLog;
      const aided = log.actions.some((action) => ["undo", "restart", "hint"].includes(action.do));
      journeys.push({ route: keptRoute(unwrap(replay(log))), won, moves, unaided: won && !aided });
    }
  }
  return journeys;
}
