import {
  type BoardView,
  type Entry,
  HISTOGRAM_STEP,
  type Leaderboard,
} from "@/lib/api/leaderboard";
import { empty, rowsFrom, sql } from "@/lib/server/db/sql";
import { formatCursor, parseCursor } from "./cursor";
import { standingOf } from "./rank";
import { countOf, orderOf, placeOf, type Placing, rowsOf } from "./view";

export interface PageQuery extends BoardView {
  readonly limit: number;
  readonly cursor?: string;
}

type Row = Placing & Pick<Entry, "name" | "hints" | "serverTimed">;
type Histogram = Leaderboard["histogram"];

export async function readPage(
  date: string,
  closed: boolean,
  query: PageQuery,
): Promise<Leaderboard> {
  const after = query.cursor === undefined ? undefined : parseCursor(query.cursor);
  const [found, histogram, above] = await Promise.all([
    readRows(date, query, after),
    readHistogram(date, query),
    after && standingOf({ date, view: query, placing: after }),
  ]);
  const rows = found.slice(0, query.limit);
  return {
    players: histogram.reduce((sum, { count }) => sum + count, 0),
    closed,
    entries: rows.map(({ id, name, score, moves, timeMs, hints, serverTimed }, index) => ({
      rank: (above?.rank ?? 0) + index + 1,
      ...{ name, score, moves, timeMs, hints, serverTimed },
      replay: closed ? id : undefined,
    })),
    next: found.length > rows.length ? formatCursor(rows.at(-1)!) : null,
    histogram,
  };
}

/** One more than the page holds, to tell whether another follows. */
function readRows(date: string, query: PageQuery, after?: Placing): Promise<Row[]> {
  const order = orderOf(query.sort);
  const onward = after ? sql`AND (${order}) > (${placeOf(query.sort, after)})` : empty;
  return rowsFrom<Row>(sql`
    SELECT id, name, score, moves, "timeMs", hints, "serverTimed", "receivedAt" FROM "Result"
    WHERE ${rowsOf(date, query)} ${onward}
    ORDER BY ${order} LIMIT ${query.limit + 1}::int`);
}

async function readHistogram(date: string, view: BoardView): Promise<Histogram> {
  const count = countOf(view);
  const bars = await rowsFrom<Histogram[number]>(sql`
    SELECT -bucket - (-bucket % ${HISTOGRAM_STEP}::int) AS "from", sum(${count})::int AS count
    FROM "Tally" WHERE date = ${date} AND sort = 'score' AND ${count} > 0
    GROUP BY 1 ORDER BY 1`);
  return withoutGaps(bars);
}

function withoutGaps(bars: Histogram): Histogram {
  return bars.flatMap((bar, index) => {
    const missing = ((bars[index + 1]?.from ?? 0) - bar.from) / HISTOGRAM_STEP - 1;
    const empty = Array.from({ length: Math.max(0, missing) }, (_, step) => ({
      from: bar.from + (step + 1) * HISTOGRAM_STEP,
      count: 0,
    }));
    return [bar, ...empty];
  });
}
