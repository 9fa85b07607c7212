import type { BoardView } from "@/lib/api/leaderboard";
import { db } from "@/lib/server/db/client";
import { Prisma } from "@/lib/server/generated/client";
import { bucketOf, countOf, orderOf, placeOf, type Placing, rowsOf } from "./view";

export interface Standing {
  readonly players: number;
  /** The rows down to this place, itself included: a ranked result's rank. */
  readonly rank: number;
}

/** Sums the tally of the better buckets, so that only the rows of one bucket are counted. */
export async function standingOf(
  date: string,
  view: BoardView,
  placing: Placing,
): Promise<Standing> {
  const { bucket, onward } = bucketOf(view.sort, placing);
  const count = countOf(view);
  const [standing] = await (
    await db()
  ).$queryRaw<[Standing]>(Prisma.sql`
    SELECT coalesce(sum(${count}), 0)::int AS players,
      (coalesce(sum(${count}) FILTER (WHERE bucket < ${bucket}::int), 0) + (
        SELECT count(*) FROM "Result"
        WHERE ${rowsOf(date, view)} AND ${onward}
          AND (${orderOf(view.sort)}) <= (${placeOf(view.sort, placing)})
      ))::int AS rank
    FROM "Tally" WHERE date = ${date} AND sort = ${view.sort}`);
  return standing;
}

export function percentileOf({ players, rank }: Standing): number {
  return players <= 1 ? 100 : Math.floor((100 * (players - rank)) / (players - 1));
}
