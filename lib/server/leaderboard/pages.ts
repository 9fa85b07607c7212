import { LRUCache } from "lru-cache";
import {
  type Entry,
  HISTOGRAM_STEP,
  type Leaderboard,
  type LeaderboardView,
} from "@/lib/api/leaderboard";
import { isClosed, type StoredDaily } from "@/lib/server/daily/dailies";
import { empty, rowsFrom, sql } from "@/lib/server/db/client";
import { CONNECTION_LOST } from "@/lib/server/db/driver";
import { subscribe } from "@/lib/server/db/subscriptions";
import { prepare, type Prepared } from "@/lib/server/http/answers";
import { processWide } from "@/lib/server/processWide";
import { Refusal } from "@/lib/server/refusal";
import { countOf, orderOf, type Placing, rowsOf, sortKeyOf, standingOf } from "./ranking";

/** The triggers on Result publish a leaderboard's date here whenever it changes. */
const LEADERBOARD_CHANGED = "board";
const MAX_PAGES = 200;

const CURSOR = /^(\d{1,6})_(\d{1,9})_(\d{1,10})_(\d{1,13})_([\da-f-]{36})$/i;
const MAX_TIME_MS = 2 ** 31 - 1;

interface PageQuery extends LeaderboardView {
  readonly limit: number;
  readonly cursor?: string;
}

type Row = Placing & Pick<Entry, "name" | "hints" | "serverTimed">;
type Histogram = Leaderboard["histogram"];

// Only a copy: every instance drops a leaderboard's pages when the database says that it changed.
const pages = processWide("leaderboardPages", () => {
  subscribe(LEADERBOARD_CHANGED, (date) => forgetPages(date ?? ""));
  subscribe(CONNECTION_LOST, () => forgetPages());
  return new LRUCache<string, Promise<Prepared>>({ max: MAX_PAGES });
});

export function cachedPage(daily: StoredDaily, query: PageQuery): Promise<Prepared> {
  const closed = isClosed(daily);
  const { sort, noHints, serverTimed, limit, cursor } = query;
  const key = [daily.date, closed, sort, noHints, serverTimed, limit, cursor].join();
  const known = pages.get(key);
  if (known) return known;
  const page = readPage(daily.date, closed, query).then(prepare);
  pages.set(key, page);
  page.catch(() => pages.delete(key));
  return page;
}

/** For the instance that wrote, which may answer again before its own notification arrives. */
export function forgetPages(date = ""): void {
  for (const key of [...pages.keys()]) if (key.startsWith(date)) pages.delete(key);
}

async function readPage(date: string, closed: boolean, query: PageQuery): Promise<Leaderboard> {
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
  const onward = after ? sql`AND (${order}) > (${sortKeyOf(query.sort, after)})` : empty;
  return rowsFrom<Row>(sql`
    SELECT id, name, score, moves, "timeMs", hints, "serverTimed", "receivedAt" FROM "Result"
    WHERE ${rowsOf(date, query)} ${onward}
    ORDER BY ${order} LIMIT ${query.limit + 1}::int`);
}

/** The database makes the bars, since there is a row of Tally for every score. */
async function readHistogram(date: string, view: LeaderboardView): Promise<Histogram> {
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
    const gap = Array.from({ length: Math.max(0, missing) }, (_, step) => ({
      from: bar.from + (step + 1) * HISTOGRAM_STEP,
      count: 0,
    }));
    return [bar, ...gap];
  });
}

/** A page starts after a place, not an offset, so that new results never repeat or skip a row. */
export function formatCursor({ score, moves, timeMs, receivedAt, id }: Placing): string {
  return [score, moves, timeMs, receivedAt.getTime(), id].join("_");
}

function parseCursor(text: string): Placing {
  const [, score, moves, timeMs, receivedAt, id] = CURSOR.exec(text) ?? [];
  if (!id || Number(timeMs) > MAX_TIME_MS) {
    throw new Refusal(400, "bad-request", "The query's cursor must be the `next` of a page.");
  }
  return {
    score: Number(score),
    moves: Number(moves),
    timeMs: Number(timeMs),
    receivedAt: new Date(Number(receivedAt)),
    id,
  };
}
