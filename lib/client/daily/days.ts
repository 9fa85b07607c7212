import * as z from "zod/mini";
import { type Day, daysSchema, MAX_DAYS_PAGE } from "@/lib/api/daily";
import { fetchJson } from "@/lib/client/network/http";
import { serverNow } from "@/lib/client/network/serverClock";
import { keepRecord, readRecord } from "@/lib/client/storage/database";
import { addDays } from "@/lib/game/calendar";
import { isOpen } from "./daily";

const DAY_MS = 86_400_000;
const PATIENCE_MS = 4000;
const dayListSchema = z.array(daysSchema.shape.days.def.element);

/** The server's calendar, as far as this device knows it. */
export interface DailyCalendar {
  readonly today: string;
  /** The days known to have had a deal, newest first. */
  readonly days: ReadonlyMap<string, Day>;
  /** False only where the server has said that there was none. */
  readonly hadDeal: (date: string) => boolean;
}

/** The stored calendar, at once. */
export async function storedCalendar(): Promise<DailyCalendar> {
  return calendarOf(await storedDays());
}

/** Asks the server only once the newest stored day has ended, and only for the days since. */
export async function loadCalendar(): Promise<DailyCalendar> {
  const stored = await storedDays();
  const newest = stored[0];
  if (newest && serverNow() < Date.parse(newest.endsAt)) return calendarOf(stored);

  const fresh = await fetchDays(newest?.date ?? "", `limit=${newest ? 7 : MAX_DAYS_PAGE}`);
  if (fresh) await keepRecord("calendar", "days", [...fresh, ...stored]);
  return calendarOf([...(fresh ?? []), ...stored]);
}

/** The newest day that has a report. */
export function latestClosedDay({ days }: DailyCalendar): string | undefined {
  return [...days.values()].find((day) => !isOpen(day))?.date;
}

async function storedDays(): Promise<Day[]> {
  return (await readRecord("calendar", "days", dayListSchema)) ?? [];
}

async function fetchDays(after: string, query: string): Promise<Day[] | null> {
  const page = await fetchJson(`/api/days?${query}`, daysSchema, { timeoutMs: PATIENCE_MS });
  if (!page.ok) return null;
  const { days, next } = page.value;
  const unseen = days.filter((day) => day.date > after);
  if (next === null || unseen.length < days.length) return unseen;
  const older = await fetchDays(after, `limit=${MAX_DAYS_PAGE}&before=${next}`);
  return older && [...unseen, ...older];
}

function calendarOf(list: readonly Day[]): DailyCalendar {
  const days = new Map(list.map((day) => [day.date, day]));
  const [newest, oldest] = [list[0], list.at(-1)];
  if (!newest || !oldest) {
    return { today: new Date(serverNow()).toISOString().slice(0, 10), days, hadDeal: () => true };
  }
  const daysOn = Math.floor((serverNow() - Date.parse(newest.endsAt)) / DAY_MS) + 1;
  return {
    today: addDays(newest.date, Math.max(0, daysOn)),
    days,
    hadDeal: (date) => days.has(date) || date > newest.date || date < oldest.date,
  };
}
