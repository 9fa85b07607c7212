import type { ReactNode } from "react";
import { Panel } from "@/components/ui/Panel";
import { Stepper } from "@/components/ui/Stepper";
import type { Day } from "@/lib/api/daily";
import { isOpen } from "@/lib/client/daily/daily";
import type { DailyCalendar } from "@/lib/client/daily/days";
import { formatDay } from "@/lib/game/wording";
import { formatMoment } from "./standingText";

interface DayPickerProps {
  calendar: DailyCalendar;
  day: Day;
  onChoose: (date: string) => void;
}

export function DayPicker({ calendar, day, onChoose }: DayPickerProps): ReactNode {
  const dates = [...calendar.days.keys()];
  const stepTo = (offset: number): (() => void) | null => {
    const date = dates[dates.indexOf(day.date) + offset];
    return date ? () => onChoose(date) : null;
  };
  return (
    <Panel className="sm:py-4">
      <Stepper
        back={{ label: "Earlier day", go: stepTo(1) }}
        forward={{ label: "Later day", go: stepTo(-1) }}
      >
        <select
          aria-label="Day"
          value={day.date}
          onChange={(event) => onChoose(event.target.value)}
          className="field-sizing-content max-w-full cursor-pointer rounded-lg bg-surface px-1 font-display text-xl font-semibold"
        >
          {dates.map((date) => (
            <option key={date} value={date}>
              {formatDay(date)}
            </option>
          ))}
        </select>
        <p className="text-sm text-muted">
          {day.date === calendar.today ? "Today · " : ""}Daily #{day.number} ·{" "}
          <span className="capitalize">{day.grade}</span> · Par {day.par}
        </p>
        <p className="text-sm text-muted">
          {isOpen(day) ? (
            `Open until ${formatMoment(day.closesAt)}`
          ) : (
            <>
              Closed ·{" "}
              <a className="link" href={`/replay/par?daily=${day.date}`}>
                Watch the par line
              </a>
            </>
          )}
        </p>
      </Stepper>
    </Panel>
  );
}
