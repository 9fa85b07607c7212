import { batched } from "@/lib/server/db/batch";
import { join, rowsFrom, type Sql, sql, timestamp } from "@/lib/server/db/sql";
import type { ResultRow } from "./own";

const TIMING_TOLERANCE_MS = 5000;

export interface NewResult extends Omit<ResultRow, "serverTimed"> {
  readonly playerId: string;
  readonly log: string;
}

type Inserted = Pick<NewResult, "id" | "playerId" | "date"> & { readonly serverTimed: boolean };

/** Null when its id, or its player's day, is taken: of any number that race, one is stored. */
export const insertResult = batched(async (results: NewResult[]): Promise<(ResultRow | null)[]> => {
  // One order of locking, so that two instances' batches cannot deadlock.
  const ordered = results.toSorted((a, b) => a.playerId.localeCompare(b.playerId));
  const inserted = await rowsFrom<Inserted>(sql`
    INSERT INTO "Result" (id, "playerId", date, name, won, score, moves, "timeMs", hints, unranked,
      "receivedAt", log, "serverTimed")
    SELECT sent.*, coalesce((
      SELECT abs(extract(epoch FROM at - "startedAt") * 1000 - ms) <= ${TIMING_TOLERANCE_MS}::int
      FROM "Start" WHERE "playerId" = player AND date = day), false)
    FROM (VALUES ${join(ordered.map(valuesOf))})
      AS sent (id, player, day, name, won, score, moves, ms, hints, unranked, at, log)
    ON CONFLICT DO NOTHING RETURNING id, "playerId", date, "serverTimed"`);

  return results.map((result) => {
    const index = inserted.findIndex(
      ({ id, playerId, date }) =>
        id === result.id && playerId === result.playerId && date === result.date,
    );
    // Of two copies in one batch, only the first is new.
    return index < 0 ? null : { ...result, ...inserted.splice(index, 1)[0]! };
  });
});

function valuesOf(result: NewResult): Sql {
  const { id, playerId, date, name, won, score, moves, timeMs, hints, unranked } = result;
  return sql`(${id}, ${playerId}, ${date}, ${name}, ${won}::boolean, ${score}::int, ${moves}::int,
    ${timeMs}::int, ${hints}::int, ${unranked}, ${timestamp(result.receivedAt)}, ${result.log})`;
}
