// The player's dailies day by day, for the calendar and for a result.
import { Check, Ellipsis, Star, X } from "lucide-react";
import type { ReactNode } from "react";
import { useCalendar } from "@/components/site/useData";
import { useFromHistory } from "@/components/site/useFromHistory";
import { type DailyCalendar, storedCalendar } from "@/lib/client/daily/days";
import { summariesOf } from "@/lib/client/storage/history";
import { loadSavedGames } from "@/lib/client/storage/savedGames";
import { addDays } from "@/lib/game/calendar";
import { isPerfect } from "@/lib/game/par";
import { dailyAttempts, dailyStreakOf, type Streak } from "@/lib/game/stats";
import { t } from "@/lib/messages/en/stats";
import { formatDay } from "@/lib/messages/format";

const A_MONDAY = "2024-01-01";
const WEEKDAYS = Array.from({ length: 7 }, (_, index) =>
  formatDay(addDays(A_MONDAY, index), { weekday: "short" }),
);

/** Each has its own sign, so that none is told by colour alone. */
const MARKS = {
  perfect: { Icon: Star, look: "bg-gold text-on-gold" },
  won: { Icon: Check, look: "bg-accent text-on-accent" },
  lost: { Icon: X, look: "bg-danger-soft text-danger" },
  begun: { Icon: Ellipsis, look: "bg-warning-soft text-warning" },
  unplayed: { Icon: null, look: "bg-sunken" },
};
type Mark = keyof typeof MARKS;

export interface DayRecord {
  readonly calendar: DailyCalendar;
  readonly played: readonly string[];
  readonly streak: Streak;
  /** Null for a day with no deal. */
  readonly markOf: (date: string) => Mark | null;
}

export function useDayRecord(): DayRecord | undefined {
  // The stored calendar stands in for as long as the server takes to answer.
  const stored = useFromHistory("calendar", storedCalendar);
  const calendar = useCalendar() ?? stored;
  const saved = useFromHistory("saved games", loadSavedGames);
  const attempts = useFromHistory("dailies", async () => dailyAttempts(await summariesOf("daily")));
  if (!calendar || !attempts) return undefined;

  const { today, days, hadDeal } = calendar;
  const markOf = (date: string): Mark | null => {
    const attempt = attempts.get(date);
    if (attempt && isPerfect(attempt, attempt)) return "perfect";
    if (attempt) return attempt.won ? "won" : "lost";
    if (saved?.get(`daily:${date}`)?.log.actions.length) return "begun";
    return days.has(date) || date === today ? "unplayed" : null;
  };
  const streak = dailyStreakOf(attempts, today, hadDeal);
  return { calendar, played: [...attempts.keys()], streak, markOf };
}

/** From 1 for Monday to 7. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay() || 7;
}

/** Days under their weekdays. Each leads to its deal. */
export function Days({ dates, record }: { dates: string[]; record?: DayRecord }): ReactNode {
  return (
    <>
      <div
        aria-hidden
        className="mb-1 grid grid-cols-7 text-center text-[min(0.75rem,4.2vw)] text-muted"
      >
        {WEEKDAYS.map((name) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <ol className="grid grid-cols-7 gap-1 tabular-nums">
        {dates.map((date) => (
          <li key={date} style={{ gridColumnStart: weekdayOf(date) }}>
            <DayCell
              date={date}
              mark={record?.markOf(date) ?? null}
              isToday={date === record?.calendar.today}
            />
          </li>
        ))}
      </ol>
    </>
  );
}

function DayCell(props: { date: string; mark: Mark | null; isToday: boolean }): ReactNode {
  const { date, mark, isToday } = props;
  const shape = "flex h-11 flex-col items-center justify-center rounded-lg leading-none";
  const number = Number(date.slice(8));
  if (!mark) return <span className={`${shape} text-sm text-muted`}>{number}</span>;
  const { Icon, look } = MARKS[mark];
  const label = t("day", { day: formatDay(date), mark });
  return (
    <a
      href={`/daily/${date}`}
      aria-label={label}
      aria-current={isToday ? "date" : undefined}
      title={label}
      className={`${shape} border-2 border-transparent font-semibold hover:brightness-95 aria-[current]:border-ink ${look}`}
    >
      {number}
      {Icon && <Icon aria-hidden strokeWidth={3} className="size-3.5" />}
    </a>
  );
}
