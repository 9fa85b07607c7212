import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import type { DailyResult } from "@/lib/api/daily";
import type { Entry, Leaderboard, Sort } from "@/lib/api/leaderboard";
import { counted, formatClock, formatNumber } from "@/lib/game/wording";

const FIGURES: { sort: Sort; heading: string; text: (entry: Entry) => string }[] = [
  { sort: "score", heading: "Score", text: ({ score }) => formatNumber(score) },
  { sort: "moves", heading: "Moves", text: ({ moves }) => formatNumber(moves) },
  { sort: "time", heading: "Time", text: ({ timeMs }) => formatClock(timeMs) },
];

interface BoardTableProps {
  board: Leaderboard;
  mine: DailyResult | null;
  sort: Sort;
}

/** A page of the board. The player's own row stays in sight, on whichever page it belongs. */
export function BoardTable({ board, mine, sort }: BoardTableProps): ReactNode {
  const listed = mine && board.entries.find((entry) => isSameResult(entry, mine));
  const pinned: Entry | null =
    mine?.rank && !listed
      ? { ...mine, rank: mine.rank, replay: board.closed ? mine.id : undefined }
      : null;
  const above = pinned && pinned.rank < (board.entries[0]?.rank ?? 0);
  const rows = [above ? pinned : null, ...board.entries, above ? null : pinned].filter(
    (row) => row !== null,
  );

  return (
    <table className="w-full border-separate border-spacing-0 text-right tabular-nums">
      <caption className="caption-bottom pt-3 text-left text-sm text-muted">
        {counted(board.players, "player")} ranked.{" "}
        <Timer aria-hidden className="inline size-4 align-[-0.15em]" /> marks a server-timed result.
        {board.closed && " A name leads to its replay."}
      </caption>
      <thead className="text-sm text-muted">
        <tr className="*:px-1.5 *:py-2 *:font-semibold sm:*:px-3">
          <th scope="col" className="text-center">
            <span aria-hidden>#</span>
            <span className="sr-only">Rank</span>
          </th>
          <th scope="col" className="w-full text-left">
            Player
          </th>
          {FIGURES.map((figure) => (
            <th key={figure.sort} scope="col">
              {figure.heading}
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
            own={row === pinned || row === listed}
          />
        ))}
      </tbody>
    </table>
  );
}

function Row({ entry, sort, own }: { entry: Entry; sort: Sort; own: boolean }): ReactNode {
  const name = <bdi>{entry.name}</bdi>;
  return (
    <tr
      aria-current={own || undefined}
      className={`*:border-t *:border-line *:px-1.5 *:py-2 sm:*:px-3 ${own ? "sticky top-0 bottom-0 bg-accent-soft shadow-md" : ""}`}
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
        className="text-left leading-tight font-semibold wrap-anywhere max-sm:text-[0.9375rem]"
      >
        {entry.replay ? (
          <a className="link scroll-my-16" href={`/replay/${encodeURIComponent(entry.replay)}`}>
            {name}
          </a>
        ) : (
          name
        )}
        <span className="text-sm font-normal whitespace-nowrap text-muted">
          {own && " (you)"}
          {entry.serverTimed && (
            <Timer
              role="img"
              aria-label="Server-timed"
              className="ml-1 inline size-4 align-[-0.15em]"
            />
          )}
        </span>
        {entry.hints > 0 && (
          <span className="block text-xs font-normal text-muted">
            {counted(entry.hints, "hint")}
          </span>
        )}
      </th>
      {FIGURES.map((figure) => (
        <td key={figure.sort} className={figure.sort === sort ? "font-bold" : "text-muted"}>
          {figure.text(entry)}
        </td>
      ))}
    </tr>
  );
}

/** The board and the rank are two answers, so for a moment they may disagree about the rank. */
function isSameResult(entry: Entry, mine: DailyResult): boolean {
  const same = entry.score === mine.score && entry.timeMs === mine.timeMs;
  return same && (entry.rank === mine.rank || entry.name === mine.name);
}
