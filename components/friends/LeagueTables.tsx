import { type ReactNode, useState } from "react";
import * as z from "zod/mini";
import { usePolling } from "@/components/leaderboard/usePolling";
import { ButtonLink } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Panel";
import { Segmented } from "@/components/ui/Segmented";
import { Stepper } from "@/components/ui/Stepper";
import { type LeagueTable, leagueTableSchema, type Period } from "@/lib/api/league";
import { addDays } from "@/lib/game/calendar";
import { formatDay } from "@/lib/game/wording";
import { problemText } from "@/lib/client/network/problemText";
import { LeagueRows } from "./LeagueRows";

const CHOICES = [
  { value: "day", label: "Day" },
  { value: "week", label: "Week" },
  { value: "month", label: "Month" },
] as const;

const CURRENT = { day: "Today", week: "This week", month: "This month" };

export function LeagueTables({
  code,
  refreshKey,
}: {
  code: string;
  refreshKey: number;
}): ReactNode {
  const [period, setPeriod] = useState<Period>("day");
  const [date, setDate] = useState(linkedDate);
  const url = `/api/leagues/${code}/table?period=${period}&date=${date}`;
  const { value, problem } = usePolling(url, leagueTableSchema, { refreshKey });

  // The last table stays until the next has come, so that the page does not jump.
  const [shown, setShown] = useState<{ table: LeagueTable; period: Period } | null>(null);
  if (value && value !== shown?.table) setShown({ table: value, period });

  return (
    <Panel className="flex flex-col gap-3">
      <Segmented hideLabel label="Table" options={CHOICES} value={period} onChange={setPeriod} />
      {shown && <Shown {...shown} onDate={setDate} />}
      {!value && (problem ?? !shown) && (
        <p role="status">{problem ? problemText(problem) : "Loading…"}</p>
      )}
    </Panel>
  );
}

interface ShownProps {
  table: LeagueTable;
  period: Period;
  /** Empty for today, whichever day that becomes. */
  onDate: (date: string) => void;
}

function Shown({ table, period, onDate }: ShownProps): ReactNode {
  const { from, to, today, rows } = table;
  const next = addDays(to, 1);
  const isCurrent = from <= today && today <= to;
  const canPlay = period === "day" && isCurrent && rows.some((row) => row.you && !row.played);
  return (
    <>
      <Stepper
        back={{ label: `Previous ${period}`, go: () => onDate(addDays(from, -1)) }}
        forward={{
          label: `Next ${period}`,
          go: to < today ? () => onDate(next === today ? "" : next) : null,
        }}
      >
        <h2 className="font-display text-xl/tight font-semibold">
          {isCurrent ? CURRENT[period] : spanText(period, table)}
        </h2>
        {isCurrent && <p className="text-sm text-muted">{spanText(period, table)}</p>}
      </Stepper>
      <LeagueRows rows={rows} isDay={period === "day"} />
      {canPlay && (
        <ButtonLink href="/daily" variant="primary" className="sm:self-start">
          Play today’s daily
        </ButtonLink>
      )}
    </>
  );
}

function spanText(period: Period, { from, to }: LeagueTable): string {
  if (period === "day") return formatDay(from);
  if (period === "month") return formatDay(from, { month: "long", year: "numeric" });
  const short = { day: "numeric", month: "short" } as const;
  return `${formatDay(from, short)} to ${formatDay(to, { ...short, year: "numeric" })}`;
}

function linkedDate(): string {
  return z.iso.date().safeParse(new URLSearchParams(location.search).get("date")).data ?? "";
}
