import * as z from "zod/mini";
import { type BoardView, type Sort, SORTS } from "@/lib/api/leaderboard";
import { raw, type Sql, sql, timestamp } from "@/lib/server/db/sql";

/** What decides a result's place in every order. */
export interface Placing {
  readonly score: number;
  readonly moves: number;
  readonly timeMs: number;
  readonly receivedAt: Date;
  readonly id: string;
}

interface Order {
  /** Lower is better. They match an index of the `ranking` migration. */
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

/** The columns that order a board, down to who was first. */
export function orderOf(sort: Sort): Sql {
  return raw(`${ORDERS[sort].columns}, "receivedAt", id COLLATE "C"`);
}

/** A result's values for those columns. */
export function placeOf(sort: Sort, placing: Placing): Sql {
  const [first, second, third] = ORDERS[sort].values(placing);
  return sql`${first}::int, ${second}::int, ${third}::int,
    ${timestamp(placing.receivedAt)}, ${placing.id}::text`;
}

/** The first of those columns. */
export function leadOf(sort: Sort): Sql {
  return raw(ORDERS[sort].columns.split(",")[0]!);
}

/** The row of Tally that counts a result, and the lowest value of the first column in it. */
export function bucketOf(sort: Sort, placing: Placing): { bucket: number; lowest: number } {
  const { values, bucketWidth } = ORDERS[sort];
  const bucket = Math.floor(values(placing)[0] / bucketWidth);
  return { bucket, lowest: bucket * bucketWidth };
}

/** The condition on Result for the rows of a board. */
export function rowsOf(date: string, { noHints, serverTimed }: BoardView): Sql {
  const filters = `${noHints ? "AND hints = 0" : ""} ${serverTimed ? 'AND "serverTimed"' : ""}`;
  return sql`date = ${date} AND unranked IS NULL ${raw(filters)}`;
}

/** The column of Tally that counts those rows. */
export function countOf({ noHints, serverTimed }: BoardView): Sql {
  if (noHints) return raw(serverTimed ? '"bothFilters"' : '"noHints"');
  return raw(serverTimed ? '"serverTimed"' : "everyone");
}

export function passes(view: BoardView, result: { hints: number; serverTimed: boolean }): boolean {
  return (!view.noHints || result.hints === 0) && (!view.serverTimed || result.serverTimed);
}
