import type { Daily, Day, Days, Grade } from "@/lib/api/daily";
import { now } from "@/lib/server/clock";
import { db } from "@/lib/server/db/client";
import { prepare, shared } from "@/lib/server/http/answers";
import { isClosed, type StoredDaily, todaysDaily } from "./store";

const SHARED_SECONDS = 3600;

export function answerWithDaily(request: Request, daily: StoredDaily, until: Date): Response {
  const line = isClosed(daily) ? daily.line : undefined;
  const body: Daily = { ...describeDay(daily), board: daily.board, line };
  return shared(request, prepare(body), { seconds: SHARED_SECONDS, until });
}

export async function answerWithDays(
  request: Request,
  limit: number,
  before: string | undefined,
): Promise<Response> {
  const today = await todaysDaily();
  const found = await (
    await db()
  ).daily.findMany({
    where: { date: { lte: today.date, lt: before } },
    omit: { board: true, line: true },
    orderBy: { date: "desc" },
    take: limit + 1,
  });
  const days = found.slice(0, limit).map(describeDay);
  const body: Days = { days, next: found.length > limit ? days.at(-1)!.date : null };
  return shared(request, prepare(body), { seconds: SHARED_SECONDS, until: today.endsAt });
}

/** The midnight at which an answer about this daily may change, or must be asked for again. */
export async function nextMidnight(daily: StoredDaily): Promise<Date> {
  if (now() < daily.endsAt) return daily.endsAt;
  return isClosed(daily) ? (await todaysDaily()).endsAt : daily.closesAt;
}

function describeDay(daily: Omit<StoredDaily, "board" | "line">): Day {
  return {
    date: daily.date,
    number: daily.number,
    par: daily.par,
    grade: daily.grade as Grade,
    endsAt: daily.endsAt.toISOString(),
    closesAt: daily.closesAt.toISOString(),
  };
}
