import type { ReactNode } from "react";
import type { LeagueRow } from "@/lib/api/league";
import { counted, formatClock, formatNumber } from "@/lib/game/wording";
import { Place } from "./Place";
import { PlayerName } from "./PlayerName";

type Columns = Record<string, (row: LeagueRow) => string>;

const DAY_COLUMNS: Columns = {
  Score: ({ score }) => formatNumber(score),
  Moves: ({ moves }) => formatNumber(moves),
  Time: ({ timeMs }) => formatClock(timeMs),
};
const TOTAL_COLUMNS: Columns = {
  Score: ({ score }) => formatNumber(score),
  Wins: ({ wins }) => String(wins),
  Played: ({ played }) => String(played),
};

export function LeagueRows({ rows, isDay }: { rows: LeagueRow[]; isDay: boolean }): ReactNode {
  const columns = Object.entries(isDay ? DAY_COLUMNS : TOTAL_COLUMNS);
  return (
    <table className="w-full border-separate border-spacing-0 text-right tabular-nums">
      <caption className="caption-bottom pt-3 text-left text-sm text-muted">
        {isDay
          ? "Ranked as on the leaderboard: by score, then moves, then time."
          : "The scores of each member’s ranked daily wins, added up."}
      </caption>
      <thead className="text-sm text-muted">
        <tr className="*:px-1.5 *:py-2 *:font-semibold sm:*:px-3">
          <th scope="col" aria-label="Place" className="text-center">
            #
          </th>
          <th scope="col" className="w-full text-left">
            Member
          </th>
          {columns.map(([heading]) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr
            key={row.id}
            aria-current={row.you || undefined}
            className="*:border-t *:border-line *:px-1.5 *:py-2 aria-[current]:bg-accent-soft sm:*:px-3"
          >
            <td>
              <Place place={row.place} />
            </td>
            <th scope="row" className="text-left">
              <PlayerName {...row} />
              {isDay && row.hints > 0 && (
                <span className="block text-xs font-normal text-muted">
                  {counted(row.hints, "hint")}
                </span>
              )}
            </th>
            {isDay && row.wins === 0 ? (
              <td colSpan={columns.length} className="text-sm whitespace-nowrap text-muted">
                {row.played > 0 ? "Played, not ranked" : "Not played"}
              </td>
            ) : (
              columns.map(([heading, text], index) => (
                <td key={heading} className={index === 0 ? "font-bold" : "text-muted"}>
                  {text(row)}
                </td>
              ))
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
