import type { DailyResult, UnrankedReason } from "@/lib/api/daily";
import type { BoardView } from "@/lib/api/leaderboard";
import { percentileOf, standingOf } from "@/lib/server/board/rank";
import { passes } from "@/lib/server/board/view";
import { rowsFrom, sql } from "@/lib/server/db/sql";
import type { Result } from "@/lib/server/generated/client";

export type ResultRow = Omit<Result, "log" | "playerId" | "spare" | "hiddenName">;

export async function findResult(playerId: string, date: string): Promise<ResultRow | undefined> {
  const [row] = await rowsFrom<ResultRow>(sql`
    SELECT id, date, name, won, score, moves, "timeMs", hints, "serverTimed", unranked, "receivedAt"
    FROM "Result" WHERE "playerId" = ${playerId} AND date = ${date} AND spare = ''`);
  return row;
}

/** A result as its player sees it, with its place on the board as it is now. */
export async function describeResult(row: ResultRow, view: BoardView): Promise<DailyResult> {
  const { id, name, won, score, moves, timeMs, hints, serverTimed } = row;
  const standing = await standingOf({ date: row.date, view, placing: row });
  const ranked = row.unranked === null;
  const listed = ranked && passes(view, row);
  return {
    ...{ id, name, won, score, moves, timeMs, hints, serverTimed, ranked },
    unrankedReason: row.unranked as UnrankedReason | null,
    rank: listed ? standing.rank : null,
    players: standing.players,
    percentile: listed ? percentileOf(standing) : null,
  };
}
