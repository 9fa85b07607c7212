import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { PerfectMark } from "@/components/ui/PerfectMark";
import { rich } from "@/components/ui/rich";
import { Verbatim } from "@/components/ui/Verbatim";
import type { DailyResult } from "@/lib/api/daily";
import { type Entry, type Leaderboard, type Sort, SORTS } from "@/lib/api/leaderboard";
import { isPerfect, type Par } from "@/lib/game/par";
import { t } from "@/lib/messages/en/leaderboard";
import { formatClock, formatNumber } from "@/lib/messages/format";

interface LeaderboardTableProps {
  leaderboard: Leaderboard;
  mine: DailyResult | null;
  sort: Sort;
  par: Par;
}

/** One page. The player's own row stays in sight, on whichever page it belongs. */
export function LeaderboardTable({
  leaderboard,
  mine,
  sort,
  par,
}: LeaderboardTableProps): ReactNode {
  const listed = mine && leaderboard.entries.find((entry) => isSameResult(entry, mine));
  const pinned: Entry | null =
    mine?.rank && !listed
      ? { ...mine, rank: mine.rank, replay: leaderboard.closed ? mine.id : undefined }
      : null;
  const above = pinned && pinned.rank < (leaderboard.entries[0]?.rank ?? 0);
  const rows = [above ? pinned : null, ...leaderboard.entries, above ? null : pinned].filter(
    (row) => row !== null,
  );

  return (
    <table className="w-full border-separate border-spacing-0 text-right tabular-nums">
      <caption className="caption-bottom pt-3 text-left text-sm text-muted">
        {rich(t, "caption", {
          players: leaderboard.players,
          timer: () => <Timer aria-hidden className="inline size-4 align-[-0.15em]" />,
        })}{" "}
        {par.parProven && rich(t, "perfect-note", { star: () => <PerfectMark /> })}{" "}
        {leaderboard.closed && t("replay-note")}
      </caption>
      <thead className="text-sm text-muted">
        <tr className="*:px-1 *:py-2 *:font-semibold sm:*:px-3">
          <th scope="col" className="text-center">
            <span aria-hidden>#</span>
            <span className="sr-only">{t("rank")}</span>
          </th>
          <th scope="col" className="w-full text-left">
            {t("player")}
          </th>
          {SORTS.map((figure) => (
            <th key={figure} scope="col">
              {t("figure", { figure })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row
            key={row === pinned ? "own" : row.rank}
            entry={row}
            sort={sort}
            perfect={isPerfect({ ...row, won: true }, par)}
            own={row === pinned || row === listed}
          />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps {
  entry: Entry;
  sort: Sort;
  own: boolean;
  perfect: boolean;
}

function Row({ entry, sort, own, perfect }: RowProps): ReactNode {
  const name = <Verbatim>{entry.name}</Verbatim>;
  return (
    <tr
      aria-current={own || undefined}
      className={`*:border-t *:border-line *:px-1 *:py-2 sm:*:px-3 ${own ? "sticky top-0 bottom-(--foot) bg-accent-soft shadow-md" : ""}`}
    >
      <td>
        <span
          className={`mx-auto grid h-7 w-fit min-w-7 place-items-center rounded-full font-semibold ${entry.rank <= 3 ? "bg-gold text-on-gold" : "text-muted"}`}
        >
          {formatNumber(entry.rank)}
        </span>
      </td>
      <th
        scope="row"
        className="text-left leading-tight font-semibold wrap-anywhere max-sm:text-[0.9375em]"
      >
        {entry.replay ? (
          <a className="link scroll-my-16" href={`/replay/${encodeURIComponent(entry.replay)}`}>
            {name}
          </a>
        ) : (
          name
        )}
        <span className="text-sm font-normal text-muted *:whitespace-nowrap">
          {own && ` ${t("you")}`}
          {perfect && (
            <span className="ml-1">
              <PerfectMark label={t("perfect")} />
            </span>
          )}
          {entry.serverTimed && (
            <Timer
              role="img"
              aria-label={t("server-timed")}
              className="ml-1 inline size-4 align-[-0.15em]"
            />
          )}
        </span>
        {entry.hints > 0 && (
          <span className="block text-xs font-normal text-muted">
            {t("hints", { hints: entry.hints })}
          </span>
        )}
      </th>
      {SORTS.map((figure) => (
        <td key={figure} className={figure === sort ? "font-bold" : "text-muted"}>
          {figure === "time" ? formatClock(entry.timeMs) : formatNumber(entry[figure])}
        </td>
      ))}
    </tr>
  );
}

/** The page and the rank are two answers, so for a moment they may disagree. */
function isSameResult(entry: Entry, mine: DailyResult): boolean {
  const same = entry.score === mine.score && entry.timeMs === mine.timeMs;
  return same && (entry.rank === mine.rank || entry.name === mine.name);
}
