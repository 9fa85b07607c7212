import * as z from "zod/mini";
import {
  type LeagueRow,
  type Leagues,
  type LeagueTable,
  type Period,
  PERIODS,
} from "@/lib/api/league";
import { addDays } from "@/lib/game/calendar";
import { t } from "@/lib/messages/en/roomProblems";
import { todaysDaily } from "@/lib/server/daily/dailies";
import { db } from "@/lib/server/db/client";
import { type Merit, placesOf } from "@/lib/server/leaderboard/ranking";
import { Refusal } from "@/lib/server/refusal";
import { findLeague, memberOf, type StoredLeague, WITH_PLAYERS } from "./leagues";

const DATE = { error: "must be a date such as 2026-12-25" };

/** Today, unless given. */
export const tableDate = z.optional(z.iso.date(DATE).check(z.startsWith("2", DATE)));

export const tableQuery = z.object({
  period: z._default(z.enum(PERIODS, { error: "must be day, week or month" }), "day"),
  date: tableDate,
});
export type TableQuery = z.infer<typeof tableQuery>;

type Figures = Omit<LeagueRow, "id" | "name" | "you" | "place">;
type Totals = Figures & { readonly lastWinAt?: Date | null };

const NO_GAMES: Figures = { played: 0, wins: 0, score: 0, moves: 0, timeMs: 0, hints: 0 };

export async function leagueTable(
  code: string,
  viewerId: string | undefined,
  query: TableQuery,
): Promise<LeagueTable> {
  const league = await findLeague(await db(), code, viewerId);
  if (!memberOf(league, viewerId)) {
    throw new Refusal(403, "not-member", t.phrase("not-member"));
  }
  return tableOf(league, viewerId, query);
}

export async function tableOf(
  league: StoredLeague,
  viewerId: string | undefined,
  { period, date }: TableQuery,
): Promise<LeagueTable> {
  const today = (await todaysDaily()).date;
  const span = spanOf(period, date ?? today);
  return { ...span, today, rows: rowsOf(league, await totalsOf([league], span), viewerId) };
}

export async function leaguesOf(playerId?: string, date?: string): Promise<Leagues> {
  if (!playerId) return { leagues: [] };
  const client = await db();
  const leagues = await client.league.findMany({
    where: { members: { some: { playerId } } },
    include: WITH_PLAYERS,
    orderBy: { id: "asc" },
  });
  if (leagues.length === 0) return { leagues: [] };
  const totals = await totalsOf(leagues, spanOf("day", date ?? (await todaysDaily()).date));
  return {
    leagues: leagues.map((league) => {
      const rows = rowsOf(league, totals, playerId);
      return {
        code: league.code,
        name: league.name,
        size: rows.length,
        place: rows.find((row) => row.you)?.place ?? null,
        winners: rows.filter((row) => row.wins > 0).length,
      };
    }),
  };
}

async function totalsOf(leagues: StoredLeague[], { from, to }: Span): Promise<Map<string, Totals>> {
  const playerIds = leagues.flatMap(({ members }) => members.map(({ playerId }) => playerId));
  const { result } = await db();
  const groups = await result.groupBy({
    by: ["playerId", "unranked"],
    where: { playerId: { in: playerIds }, date: { gte: from, lte: to }, spare: "" },
    _count: true,
    _sum: { score: true, moves: true, timeMs: true, hints: true },
    _max: { receivedAt: true },
  });
  const totals = new Map<string, Totals>();
  for (const { playerId, unranked, _count, _sum, _max } of groups) {
    const before = totals.get(playerId) ?? NO_GAMES;
    const won = unranked === null && {
      ...(_sum as Figures),
      wins: _count,
      lastWinAt: _max.receivedAt,
    };
    totals.set(playerId, { ...before, ...won, played: before.played + _count });
  }
  return totals;
}

/** Winners in the leaderboard's order, then those who played, then the rest. */
function rowsOf(league: StoredLeague, all: Map<string, Totals>, viewerId?: string): LeagueRow[] {
  const places = placesOf(league.members.map(({ playerId }) => meritOf(all.get(playerId))));
  return league.members
    .map(({ id, playerId, player }, index): LeagueRow => {
      const { played, wins, score, moves, timeMs, hints } = all.get(playerId) ?? NO_GAMES;
      const place = wins > 0 ? places[index]! : null;
      const you = playerId === viewerId;
      return { id, name: player.name, you, place, played, wins, score, moves, timeMs, hints };
    })
    .sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || b.played - a.played);
}

function meritOf(totals?: Totals): Merit {
  if (!totals?.lastWinAt) return [Infinity];
  return [-totals.score, totals.moves, totals.timeMs, totals.lastWinAt.getTime()];
}

/** Dailies' dates, both included. */
interface Span {
  readonly from: string;
  readonly to: string;
}

/** The day, the week from Monday to Sunday, or the calendar month that holds `date`. */
export function spanOf(period: Period, date: string): Span {
  switch (period) {
    case "day":
      return { from: date, to: date };
    case "week": {
      const from = addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
      return { from, to: addDays(from, 6) };
    }
    case "month": {
      const from = firstOfMonth(date);
      return { from, to: addDays(firstOfMonth(addDays(from, 31)), -1) };
    }
  }
}

function firstOfMonth(date: string): string {
  return `${date.slice(0, 8)}01`;
}
