import type { Period } from "@/lib/api/league";
import { addDays } from "@/lib/game/calendar";

/** Dailies' dates, both included. */
export interface Span {
  readonly from: string;
  readonly to: string;
}

/** The day, the week from Monday to Sunday, or the calendar month that holds `date`. */
export function spanOf(period: Period, date: string): Span {
  switch (period) {
    case "day":
      return { from: date, to: date };
    case "week": {
      const from = addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
      return { from, to: addDays(from, 6) };
    }
    case "month": {
      const from = firstOfMonth(date);
      return { from, to: addDays(firstOfMonth(addDays(from, 31)), -1) };
    }
  }
}

function firstOfMonth(date: string): string {
  return `${date.slice(0, 8)}01`;
}
