import { type ReactNode, useState } from "react";
import { Reminder } from "@/components/daily/Reminder";
import { Stepper } from "@/components/ui/controls";
import { Panel } from "@/components/ui/Panel";
import { addDays } from "@/lib/game/calendar";
import type { GameSummary } from "@/lib/game/statsSummary";
import { t } from "@/lib/messages/en/stats";
import { formatDay } from "@/lib/messages/format";
import { type DayRecord, Days, useDayRecord } from "./days";
import { Overview } from "./games";

export function DailyPanel({ games }: { games: readonly GameSummary[] }): ReactNode {
  const record = useDayRecord();
  return (
    <Panel title={t("dailies")}>
      <div className="grid min-h-96 gap-5 sm:grid-cols-[1fr_3fr] sm:gap-8">
        {record && (
          <>
            <Overview
              games={games}
              streak={record.streak}
              streakName={t("day-streak")}
              className="sm:grid-cols-1"
            />
            <Calendar record={record} />
          </>
        )}
      </div>
      <Reminder />
    </Panel>
  );
}

/** The player's dailies month by month. It is also the archive. */
function Calendar({ record }: { record: DayRecord }): ReactNode {
  const { today, days } = record.calendar;
  const [chosen, setChosen] = useState<string | null>(null);
  const first = firstOfMonth(chosen ?? today);
  const earliest = [...days.keys(), ...record.played].reduce((a, b) => (a < b ? a : b), today);
  const dates = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (date) => firstOfMonth(date) === first,
  );

  return (
    <div>
      <Stepper
        back={{
          label: t("earlier-month"),
          go: earliest < first ? () => setChosen(addDays(first, -1)) : null,
        }}
        forward={{
          label: t("later-month"),
          go: first < firstOfMonth(today) ? () => setChosen(addDays(first, 31)) : null,
        }}
      >
        <h3 className="font-semibold">{formatDay(first, { month: "long", year: "numeric" })}</h3>
      </Stepper>
      <div className="mt-2">
        <Days dates={dates} record={record} />
      </div>
      <p className="mt-2 text-sm text-muted">{t("calendar-note")}</p>
    </div>
  );
}

function firstOfMonth(date: string): string {
  return `${date.slice(0, 8)}01`;
}
