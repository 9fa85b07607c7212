import type { BoardView } from "@/lib/api/leaderboard";
import { batched } from "@/lib/server/db/batch";
import { join, rowsFrom, type Sql, sql } from "@/lib/server/db/sql";
import { bucketOf, countOf, leadOf, orderOf, placeOf, type Placing, rowsOf } from "./view";

export interface Standing {
  readonly players: number;
  /** The rows down to this place, itself included: a ranked result's rank. */
  readonly rank: number;
}

interface Question {
  readonly date: string;
  readonly view: BoardView;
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
    return sql`(${turn}::int, ${bucket}::int, ${lowest}::int, ${placeOf(sort, placing)})`;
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
