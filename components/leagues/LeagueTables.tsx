import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import * as z from "zod/mini";
import { Place, PlayerName } from "@/components/rooms/lists";
import { usePolling } from "@/components/site/useData";
import { ButtonLink } from "@/components/ui/Button";
import { Stepper } from "@/components/ui/controls";
import { Segmented } from "@/components/ui/fields";
import { Panel } from "@/components/ui/Panel";
import {
  type LeagueRow,
  type LeagueTable,
  leagueTableSchema,
  type Period,
  PERIODS,
} from "@/lib/api/league";
import { problemText } from "@/lib/client/network/problemText";
import { addDays } from "@/lib/game/calendar";
import { t as common } from "@/lib/messages/en/common";
import { t } from "@/lib/messages/en/leagues";
import { formatClock, formatDay, formatNumber } from "@/lib/messages/format";

export function LeagueTables({ code, isOwner }: { code: string; isOwner: boolean }): ReactNode {
  const [period, setPeriod] = useState<Period>("day");
  const [date, setDate] = useState(linkedDate);
  const url = `/api/leagues/${code}/table?period=${period}&date=${date}`;
  const { value, problem } = usePolling(url, leagueTableSchema);

  // The last table stays until the next has come, so that the page does not jump.
  const [shown, setShown] = useState<{ table: LeagueTable; period: Period } | null>(null);
  if (value && value !== shown?.table) setShown({ table: value, period });

  return (
    <Panel className="flex flex-col gap-3">
      <Segmented
        hideLabel
        label={t("table")}
        options={PERIODS.map((period) => ({ value: period, label: t("period", { period }) }))}
        value={period}
        onChange={setPeriod}
      />
      {shown && <Shown {...shown} onDate={setDate} />}
      {!value && (problem ?? !shown) && (
        <p role="status">{problem ? problemText(problem) : common("loading")}</p>
      )}
      {shown && isOwner && (
        <ButtonLink
          download
          href={`/api/leagues/${code}/table/csv?period=${shown.period}&date=${shown.table.from}`}
          className="sm:self-start"
        >
          <Download aria-hidden />
          {t("download")}
        </ButtonLink>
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
        back={{ label: t("previous-period", { period }), go: () => onDate(addDays(from, -1)) }}
        forward={{
          label: t("next-period", { period }),
          go: to < today ? () => onDate(next === today ? "" : next) : null,
        }}
      >
        <h2 className="font-display text-xl/tight font-semibold">
          {isCurrent ? t("this-period", { period }) : spanText(period, table)}
        </h2>
        {isCurrent && <p className="text-sm text-muted">{spanText(period, table)}</p>}
      </Stepper>
      <LeagueRows rows={rows} period={period} />
      {canPlay && (
        <ButtonLink href="/daily" variant="primary" className="sm:self-start">
          {t("play-daily")}
        </ButtonLink>
      )}
    </>
  );
}

function spanText(period: Period, { from, to }: LeagueTable): string {
  if (period === "day") return formatDay(from);
  if (period === "month") return formatDay(from, { month: "long", year: "numeric" });
  const short = { day: "numeric", month: "short" } as const;
  return t("span", {
    from: formatDay(from, short),
    to: formatDay(to, { ...short, year: "numeric" }),
  });
}

function linkedDate(): string {
  return z.iso.date().safeParse(new URLSearchParams(location.search).get("date")).data ?? "";
}

function LeagueRows({ rows, period }: { rows: LeagueRow[]; period: Period }): ReactNode {
  const isDay = period === "day";
  const columns = isDay
    ? (["score", "moves", "time"] as const)
    : (["score", "wins", "played"] as const);
  return (
    <table className="w-full border-separate border-spacing-0 text-right tabular-nums">
      <caption className="caption-bottom pt-3 text-left text-sm text-muted">
        {t("ranking", { period })}
      </caption>
      <thead className="text-sm text-muted">
        <tr className="*:px-1 *:py-2 *:font-semibold sm:*:px-3">
          <th scope="col" aria-label={t("place")} className="text-center">
            #
          </th>
          <th scope="col" className="w-full text-left">
            {t("member")}
          </th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr
            key={row.id}
            aria-current={row.you || undefined}
            className="*:border-t *:border-line *:px-1 *:py-2 aria-[current]:bg-accent-soft sm:*:px-3"
          >
            <td>
              <Place place={row.place} />
            </td>
            <th scope="row" className="text-left">
              <PlayerName {...row} />
              {isDay && row.hints > 0 && (
                <span className="block text-xs font-normal text-muted">
                  {t("hints", { hints: row.hints })}
                </span>
              )}
            </th>
            {isDay && row.wins === 0 ? (
              <td colSpan={columns.length} className="text-sm whitespace-nowrap text-muted">
                {t("no-win", { played: row.played })}
              </td>
            ) : (
              columns.map((column) => (
                <td key={column} className={column === "score" ? "font-bold" : "text-muted"}>
                  {column === "time" ? formatClock(row.timeMs) : formatNumber(row[column])}
                </td>
              ))
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
