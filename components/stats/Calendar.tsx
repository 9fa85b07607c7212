import { Check, Ellipsis, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Stepper } from "@/components/ui/Stepper";
import type { DailyCalendar } from "@/lib/client/daily/days";
import { addDays } from "@/lib/game/calendar";
import type { GameSummary } from "@/lib/game/statsSummary";
import { formatDay } from "@/lib/game/wording";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** Each has its own sign, so that none is told by colour alone. */
const MARKS = {
  won: { Icon: Check, look: "bg-accent text-on-accent" },
  "given up": { Icon: X, look: "bg-danger-soft text-danger" },
  "in progress": { Icon: Ellipsis, look: "bg-warning-soft text-warning" },
  "not played": { Icon: null, look: "bg-sunken" },
};
type Mark = keyof typeof MARKS;

interface CalendarProps {
  calendar: DailyCalendar;
  attempts: ReadonlyMap<string, GameSummary>;
  isBegun: (date: string) => boolean;
}

/** The player's dailies month by month. It is also the archive: each day leads to its deal. */
export function Calendar({ calendar, attempts, isBegun }: CalendarProps): ReactNode {
  const { today, days } = calendar;
  const [chosen, setChosen] = useState<string | null>(null);
  const first = firstOfMonth(chosen ?? today);
  const earliest = [...days.keys(), ...attempts.keys()].reduce((a, b) => (a < b ? a : b), today);
  const dates = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (date) => firstOfMonth(date) === first,
  );

  function markOf(date: string): Mark | null {
    const attempt = attempts.get(date);
    if (attempt) return attempt.won ? "won" : "given up";
    if (isBegun(date)) return "in progress";
    return days.has(date) || date === today ? "not played" : null;
  }

  return (
    <div>
      <Stepper
        back={{
          label: "Earlier month",
          go: earliest < first ? () => setChosen(addDays(first, -1)) : null,
        }}
        forward={{
          label: "Later month",
          go: first < firstOfMonth(today) ? () => setChosen(addDays(first, 31)) : null,
        }}
      >
        <h3 className="font-semibold">{formatDay(first, { month: "long", year: "numeric" })}</h3>
      </Stepper>
      <div aria-hidden className="mt-2 mb-1 grid grid-cols-7 text-center text-xs text-muted">
        {WEEKDAYS.map((name) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <ol className="grid grid-cols-7 gap-1 tabular-nums">
        {dates.map((date) => (
          <li key={date} style={{ gridColumnStart: new Date(date).getUTCDay() || 7 }}>
            <DayCell date={date} mark={markOf(date)} isToday={date === today} />
          </li>
        ))}
      </ol>
      <p className="mt-2 text-sm text-muted">
        Choose a day to play its deal. Once its board has closed, it is unranked.
      </p>
    </div>
  );
}

function DayCell(props: { date: string; mark: Mark | null; isToday: boolean }): ReactNode {
  const { date, mark, isToday } = props;
  const shape = "flex h-11 flex-col items-center justify-center rounded-lg leading-none";
  const number = Number(date.slice(8));
  if (!mark) return <span className={`${shape} text-sm text-muted`}>{number}</span>;
  const { Icon, look } = MARKS[mark];
  return (
    <a
      href={`/daily/${date}`}
      aria-label={`${formatDay(date)}, ${mark}`}
      aria-current={isToday ? "date" : undefined}
      title={`${formatDay(date)}, ${mark}`}
      className={`${shape} border-2 border-transparent font-semibold hover:brightness-95 aria-[current]:border-ink ${look}`}
    >
      {number}
      {Icon && <Icon aria-hidden strokeWidth={3} className="size-3.5" />}
    </a>
  );
}

function firstOfMonth(date: string): string {
  return `${date.slice(0, 8)}01`;
}
