import { Flag, History, type LucideIcon, Route } from "lucide-react";
import type { ReactNode } from "react";
import { Page } from "@/components/site/Page";
import { useFromHistory } from "@/components/site/useFromHistory";
import { Panel } from "@/components/ui/Panel";
import type { Track } from "@/lib/client/learn/puzzles";
import { serverNow } from "@/lib/client/network/serverClock";
import { readAttempts } from "@/lib/client/storage/attempts";
import { puzzlesIn, ratingsOf, returning } from "@/lib/learn/progress";
import { t } from "@/lib/messages/en/puzzles";
import { formatNumber } from "@/lib/messages/format";
import { Tile } from "./Tile";

export const TRACKS: Record<Track, { Icon: LucideIcon; summary: `${Track}-summary` }> = {
  "win-in": { Icon: Flag, summary: "win-in-summary" },
  "tight-spot": { Icon: Route, summary: "tight-spot-summary" },
  mine: { Icon: History, summary: "mine-summary" },
};

const PUZZLES_IN_CURVE = 100;

export function PuzzleList(): ReactNode {
  const attempts = useFromHistory("attempts", readAttempts) ?? [];
  const ratings = ratingsOf(attempts);
  const due = returning(attempts).filter(({ dueAt }) => dueAt <= serverNow()).length;
  return (
    <Page title={t("title")} lead={t("lead")} place="/puzzles">
      <div className="flex flex-col gap-2">
        {(Object.keys(TRACKS) as Track[]).map((track) => {
          const { Icon, summary } = TRACKS[track];
          const tried = puzzlesIn(attempts).filter(
            ({ game, puzzle }) => (game ? "mine" : puzzle) === track,
          );
          const solved = tried.filter((attempt) => attempt.solved).length;
          const isDue = track === "mine" && due > 0;
          return (
            <Tile
              key={track}
              href={`/puzzles/${track}`}
              icon={<Icon aria-hidden />}
              title={t(track)}
              isNext={isDue}
            >
              {t(summary)}
              {tried.length > 0 && (
                <span className="block font-semibold text-ink">
                  {isDue
                    ? t("due-count", { count: due })
                    : t("solved-count", { solved, tried: tried.length })}
                </span>
              )}
            </Tile>
          );
        })}
      </div>
      <Panel>
        <div className="flex flex-wrap items-baseline justify-between gap-x-3 font-display font-semibold">
          <h2 className="text-xl">{t("your-rating")}</h2>
          <p data-figure="rating" className="text-3xl text-accent">
            {formatNumber(ratings.at(-1)!)}
          </p>
        </div>
        {ratings.length > 1 ? (
          <Curve ratings={ratings.slice(-PUZZLES_IN_CURVE - 1)} />
        ) : (
          <p className="mt-2">{t("no-rating")}</p>
        )}
        <p className="mt-2 text-sm text-muted">{t("rating-note")}</p>
      </Panel>
    </Page>
  );
}

function Curve({ ratings }: { ratings: number[] }): ReactNode {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const [bottom, top] = [100 * Math.floor(lowest / 100), 100 * Math.floor(highest / 100) + 100];
  const count = ratings.length - 1;
  const points = ratings.map((rating, index) => `${index},${top - rating}`).join(" ");
  const height = top - bottom;
  return (
    <div className="mt-3 grid grid-cols-[auto_1fr] gap-x-2 gap-y-1 text-xs text-muted tabular-nums">
      <div aria-hidden className="-my-2 flex flex-col justify-between text-right">
        <span>{formatNumber(top)}</span>
        <span>{formatNumber(bottom)}</span>
      </div>
      <svg
        role="img"
        aria-label={t("curve", {
          count,
          first: ratings[0]!,
          last: ratings.at(-1)!,
          lowest,
          highest,
        })}
        viewBox={`0 0 ${count} ${height}`}
        preserveAspectRatio="none"
        className="h-36 w-full overflow-visible border-y border-line"
      >
        <polygon points={`0,${height} ${points} ${count},${height}`} className="fill-accent-soft" />
        <polyline
          points={points}
          vectorEffect="non-scaling-stroke"
          strokeWidth={2.5}
          strokeLinejoin="round"
          className="fill-none stroke-accent"
        />
      </svg>
      <div aria-hidden className="col-start-2 flex justify-between">
        <span>{t("curve-start", { count })}</span>
        <span>{t("now")}</span>
      </div>
    </div>
  );
}
