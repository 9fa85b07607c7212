import * as z from "zod/mini";
import { DEFAULT_VIEW, type LeaderboardView, type Sort, SORTS } from "@/lib/api/leaderboard";
import { batched } from "@/lib/server/db/batch";
import { join, raw, rowsFrom, type Sql, sql, timestamp } from "@/lib/server/db/client";
import { Refusal } from "@/lib/server/refusal";

/** What decides a result's place in every order. */
export interface Placing {
  readonly score: number;
  readonly moves: number;
  readonly timeMs: number;
  readonly receivedAt: Date;
  readonly id: string;
}

interface Order {
  /** Lower is better. They match an index of the `ranking` migration, which Prisma cannot order by. */
  readonly columns: string;
  readonly values: (placing: Placing) => [number, number, number];
  /** How much of the first column one row of Tally covers. */
  readonly bucketWidth: number;
}

const ORDERS: Record<Sort, Order> = {
  score: {
    columns: `-score, moves, "timeMs"`,
    values: ({ score, moves, timeMs }) => [-score, moves, timeMs],
    bucketWidth: 1,
  },
  moves: {
    columns: `moves, -score, "timeMs"`,
    values: ({ score, moves, timeMs }) => [moves, -score, timeMs],
    bucketWidth: 1,
  },
  time: {
    columns: `"timeMs", -score, moves`,
    values: ({ score, moves, timeMs }) => [timeMs, -score, moves],
    bucketWidth: 1000,
  },
};

const flag = z._default(z.stringbool({ error: "must be true or false" }), false);

export const viewSchema = z.object({
  sort: z._default(z.enum(SORTS, { error: "must be score, moves or time" }), "score"),
  noHints: flag,
  serverTimed: flag,
});

/** The columns that order a leaderboard, down to who was first. */
export function orderOf(sort: Sort): Sql {
  return raw(`${ORDERS[sort].columns}, "receivedAt", id COLLATE "C"`);
}

/** A result's values for those columns. */
export function sortKeyOf(sort: Sort, placing: Placing): Sql {
  const [first, second, third] = ORDERS[sort].values(placing);
  return sql`${first}::int, ${second}::int, ${third}::int,
    ${timestamp(placing.receivedAt)}, ${placing.id}::text`;
}

/** The first of those columns. */
function leadOf(sort: Sort): Sql {
  return raw(ORDERS[sort].columns.split(",")[0]!);
}

/** The row of Tally that counts a result, and the lowest value of the first column in it. */
function bucketOf(sort: Sort, placing: Placing): { bucket: number; lowest: number } {
  const { values, bucketWidth } = ORDERS[sort];
  const bucket = Math.floor(values(placing)[0] / bucketWidth);
  return { bucket, lowest: bucket * bucketWidth };
}

/** The condition on Result for the rows of a leaderboard. */
export function rowsOf(date: string, { noHints, serverTimed }: LeaderboardView): Sql {
  const filters = `${noHints ? "AND hints = 0" : ""} ${serverTimed ? 'AND "serverTimed"' : ""}`;
  return sql`date = ${date} AND unranked IS NULL ${raw(filters)}`;
}

/** The column of Tally that counts those rows. */
export function countOf({ noHints, serverTimed }: LeaderboardView): Sql {
  if (noHints) return raw(serverTimed ? '"bothFilters"' : '"noHints"');
  return raw(serverTimed ? '"serverTimed"' : "everyone");
}

export function passes(
  view: LeaderboardView,
  result: { hints: number; serverTimed: boolean },
): boolean {
  return (!view.noHints || result.hints === 0) && (!view.serverTimed || result.serverTimed);
}

interface Standing {
  readonly players: number;
  /** The rows down to this place, itself included: a ranked result's rank. */
  readonly rank: number;
}

interface Question {
  readonly date: string;
  readonly view: LeaderboardView;
  readonly placing: Placing;
}

export const standingOf = batched(
  (questions: Question[]) => rowsFrom<Standing>(standingsSql(questions)),
  ({ date, view }) => [date, view.sort, view.noHints, view.serverTimed].join(),
);

export function percentileOf({ players, rank }: Standing): number {
  return players <= 1 ? 100 : Math.floor((100 * (players - rank)) / (players - 1));
}

/**
 * Sums the tally of the better buckets, so that only the rows of one bucket are counted.
 * Any sort's tally gives the total, and the one by moves is the shortest.
 * Ordering the ties holds the planner to the right index on a day too new to have statistics.
 */
export function standingsSql(questions: Question[]): Sql {
  const { date, view } = questions[0]!;
  const { sort } = view;
  const places = questions.map(({ placing }, turn) => {
    const { bucket, lowest } = bucketOf(sort, placing);
    return sql`(${turn}::int, ${bucket}::int, ${lowest}::int, ${sortKeyOf(sort, placing)})`;
  });
  const tallied = sql`SELECT coalesce(sum(${countOf(view)}), 0) FROM "Tally" WHERE date = ${date}`;
  return sql`
    SELECT (${tallied} AND sort = 'moves')::int AS players,
      (${tallied} AND sort = ${sort} AND bucket < own_bucket)::int + (
        SELECT count(*) FROM (
          SELECT FROM "Result" WHERE ${rowsOf(date, view)} AND ${leadOf(sort)} >= lowest
            AND (${orderOf(sort)}) <= (key1, key2, key3, key4, key5)
          ORDER BY ${orderOf(sort)}) AS ties
      )::int AS rank
    FROM (VALUES ${join(places)}) AS place (turn, own_bucket, lowest, key1, key2, key3, key4, key5)
    ORDER BY turn`;
}

export async function idAtRank(date: string, rank: number): Promise<string> {
  const [row] = await rowsFrom<{ id: string }>(sql`
    SELECT id FROM "Result" WHERE ${rowsOf(date, DEFAULT_VIEW)}
    ORDER BY ${orderOf(DEFAULT_VIEW.sort)} OFFSET ${rank - 1}::int LIMIT 1`);
  if (!row) throw new Refusal(404, "no-result", `The board of ${date} has no rank ${rank}.`);
  return row.id;
}

/** What places a league's members or a race's racers. Lower is better, and earlier numbers decide first. */
export type Merit = readonly number[];

/** The place of each merit, from 1. Equal merits share one, and the next is skipped. */
export function placesOf(merits: readonly Merit[]): number[] {
  return merits.map((merit) => 1 + merits.filter((other) => beats(other, merit)).length);
}

function beats(a: Merit, b: Merit): boolean {
  const deciding = a.findIndex((number, index) => number !== b[index]);
  return deciding >= 0 && a[deciding]! < b[deciding]!;
}
