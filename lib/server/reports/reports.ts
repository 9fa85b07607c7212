import type { Report } from "@/lib/api/report";
import { t } from "@/lib/messages/en/problems";
import { now } from "@/lib/server/clock";
import { dailyOn, isClosed, type StoredDaily } from "@/lib/server/daily/dailies";
import { db, rowsFrom, sql, timestamp } from "@/lib/server/db/client";
import { logger } from "@/lib/server/logger";
import { Refusal } from "@/lib/server/refusal";
import { surveyDay } from "./survey";

/** A result that came just before the close may take this long to be stored. */
const SETTLING_MS = 5000;
/** An instance that has not finished by then is taken to have stopped. */
export const CLAIM_MS = 300_000;

/** Only ever reads what `prepareReports` has stored. */
export async function storedReport(daily: StoredDaily): Promise<Report> {
  const { date } = daily;
  if (!isClosed(daily)) throw new Refusal(404, "no-report", t.phrase("report-locked", { date }));
  const body = (await (await db()).report.findUnique({ where: { date } }))?.body;
  if (body) return JSON.parse(body) as Report;
  throw new Refusal(404, "report-to-come", t.phrase("report-to-come", { date }));
}

/** Draws up the report of every closed day that lacks one, the newest first. */
export async function prepareReports(signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted) {
    const claimedAt = now();
    const date = await claimDay(claimedAt);
    if (!date) return;
    const report = await surveyDay(await dailyOn(date), signal);
    // If a result was hidden meanwhile, the claim is gone, and the day comes round again.
    const data = { body: JSON.stringify(report) };
    const { count } = await (await db()).report.updateMany({ where: { date, claimedAt }, data });
    if (count > 0) logger().info({ date, played: report.played }, "Drew up a report");
  }
}

/** Of instances that ask together, one gets the day. */
async function claimDay(moment: Date): Promise<string | undefined> {
  const ago = (ms: number): Date => new Date(moment.getTime() - ms);
  const isWanted = sql`report.body IS NULL
    AND (report."claimedAt" IS NULL OR report."claimedAt" < ${timestamp(ago(CLAIM_MS))})`;
  const [claimed] = await rowsFrom<{ date: string }>(sql`
    INSERT INTO "Report" AS report (date, "claimedAt")
    SELECT date, ${timestamp(moment)} FROM "Daily" LEFT JOIN "Report" report USING (date)
    WHERE "closesAt" <= ${timestamp(ago(SETTLING_MS))} AND ${isWanted}
    ORDER BY date DESC LIMIT 1
    ON CONFLICT (date) DO UPDATE SET "claimedAt" = excluded."claimedAt" WHERE ${isWanted}
    RETURNING date`);
  return claimed?.date;
}
