import * as z from "zod/mini";
import type { LeagueRow, Leagues, LeagueTable, Period } from "@/lib/api/league";
import { todaysDaily } from "@/lib/server/daily/store";
import { db } from "@/lib/server/db/client";
import { type Merit, placesOf } from "@/lib/server/friends/places";
import { Refusal } from "@/lib/server/refusal";
import { type Span, spanOf } from "./period";
import { findLeague, memberOf, type StoredLeague, WITH_MEMBERS } from "./view";

const DATE = { error: "must be a date such as 2026-12-25" };

/** Today, unless given. */
export const tableDate = z.optional(z.iso.date(DATE).check(z.startsWith("2", DATE)));

type Figures = Omit<LeagueRow, "id" | "name" | "you" | "place">;
type Totals = Figures & { readonly playerId: string; readonly lastWinAt: Date | null };

const NO_GAMES: Figures = { played: 0, wins: 0, score: 0, moves: 0, timeMs: 0, hints: 0 };

export async function leagueTable(
  code: string,
  viewerId: string | undefined,
  { period, date }: { period: Period; date?: string | undefined },
): Promise<LeagueTable> {
  const league = await findLeague(await db(), code);
  if (!memberOf(league, viewerId)) {
    throw new Refusal(403, "not-member", "Only a league's members see its tables.");
  }
  const today = (await todaysDaily()).date;
  const span = spanOf(period, date ?? today);
  return { ...span, today, rows: rowsOf(league, await totalsOf([league], span), viewerId) };
}

export async function leaguesOf(playerId?: string, date?: string): Promise<Leagues> {
  if (!playerId) return { leagues: [] };
  const client = await db();
  const leagues = await client.league.findMany({
    where: { members: { some: { playerId } } },
    include: WITH_MEMBERS,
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
  const client = await db();
  const totals = await client.$queryRaw<Totals[]>`
    SELECT "playerId", count(*)::int AS played, sum(ranked)::int AS wins,
      sum(ranked * score)::int AS score, sum(ranked * moves)::int AS moves,
      sum(ranked * "timeMs")::float8 AS "timeMs", sum(ranked * hints)::int AS hints,
      max("receivedAt") FILTER (WHERE ranked = 1) AS "lastWinAt"
    FROM "Result", LATERAL (SELECT (unranked IS NULL)::int AS ranked) AS flag
    WHERE "playerId" = ANY(${playerIds}::text[]) AND date BETWEEN ${from} AND ${to} AND spare = ''
    GROUP BY "playerId"`;
  return new Map(totals.map((each) => [each.playerId, each]));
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
