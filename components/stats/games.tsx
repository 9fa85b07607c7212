import { Check, RotateCcw, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useFromHistory } from "@/components/site/useFromHistory";
import { ButtonLink } from "@/components/ui/Button";
import { Stepper } from "@/components/ui/controls";
import { PerfectMark } from "@/components/ui/PerfectMark";
import { rich } from "@/components/ui/rich";
import { finishedGame } from "@/lib/client/storage/history";
import { KINDS } from "@/lib/game/kinds";
import { isPerfect } from "@/lib/game/par";
import type { Streak } from "@/lib/game/stats";
import { winRate } from "@/lib/game/statsLevels";
import type { GameSummary } from "@/lib/game/statsSummary";
import { levelName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/stats";
import { formatClock, formatMoment, formatNumber } from "@/lib/messages/format";
import { dealLink } from "@/lib/table/gameLink";
import { conclusionText, gameName } from "@/lib/table/gameWords";
import { BarChart, Figure } from "./BarChart";

interface OverviewProps {
  games: readonly GameSummary[];
  streak: Streak;
  streakName: string;
  className?: string;
}

export function Overview(props: OverviewProps): ReactNode {
  const { games, streak, streakName, className = "sm:grid-cols-4" } = props;
  const won = games.filter((game) => game.won).length;
  const perfect = games.filter((game) => isPerfect(game, game)).length;
  const figures = [
    [t("played"), formatNumber(games.length)],
    [t("win-rate"), games.length > 0 ? t("percent", { percent: winRate(won, games.length) }) : "–"],
    [streakName, formatNumber(streak.current)],
    [t("longest-streak"), formatNumber(streak.longest)],
  ];
  return (
    <dl className={`grid grid-cols-2 gap-2 ${className}`}>
      {figures.map(([label, figure]) => (
        <div
          key={label}
          className="flex flex-col-reverse justify-center rounded-xl bg-sunken p-3 text-center"
        >
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="font-display text-3xl font-semibold tabular-nums">{figure}</dd>
        </div>
      ))}
      {perfect > 0 && (
        <div className="col-span-full flex flex-row-reverse items-center justify-center gap-2 rounded-xl bg-warning-soft p-2">
          <dt className="text-sm">{t("perfect-games", { perfect })}</dt>
          <dd className="font-display text-xl font-semibold tabular-nums">
            <PerfectMark /> {formatNumber(perfect)}
          </dd>
        </div>
      )}
    </dl>
  );
}

const WINS_SHOWN = 20;
const TIME_STEPS = [15, 30, 60, 120, 300, 600, 900, 1800, 3600].map((seconds) => 1000 * seconds);

export function WinCharts({ games }: { games: readonly GameSummary[] }): ReactNode {
  const wins = games.filter(({ won }) => won).slice(-WINS_SHOWN);
  const [first, last] = [wins[0], wins.at(-1)];
  if (!first || !last) return <p className="text-muted">{t("no-wins")}</p>;

  const ends = [formatStart(first), formatStart(last)] as const;
  const meanTime = formatClock(mean(wins.map(({ timeMs }) => timeMs)));
  const withPar = wins.filter(({ par }) => par !== null);
  const overPar = Math.round(mean(withPar.map(({ moves, par }) => moves - par!)));
  return (
    <div className="grid gap-x-8 gap-y-5 sm:grid-cols-2">
      <Figure
        title={t("against-par")}
        note={
          withPar.length > 0
            ? t("over-par", { moves: Math.abs(overPar), side: overPar < 0 ? "under" : "over" })
            : t("no-par")
        }
      >
        <BarChart
          label={t("moves-chart", { wins: wins.length })}
          ends={ends}
          formatValue={formatNumber}
          bars={wins.map((game) => ({
            value: game.moves,
            mark: game.par,
            description: t("moves-bar", {
              game: nameOf(game),
              moves: game.moves,
              par: String(game.par ?? "unknown"),
            }),
          }))}
        />
      </Figure>
      <Figure title={t("time")} note={t("mean-time", { time: meanTime, wins: wins.length })}>
        <BarChart
          label={t("time-chart", { wins: wins.length })}
          ends={ends}
          steps={TIME_STEPS}
          formatValue={formatClock}
          bars={wins.map((game) => ({
            value: game.timeMs,
            description: t("time-bar", { game: nameOf(game), time: formatClock(game.timeMs) }),
          }))}
        />
      </Figure>
    </div>
  );
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

const PAGE_SIZE = 10;

/** `games` are oldest first. */
export function PastGames({ games }: { games: readonly GameSummary[] }): ReactNode {
  const [page, setPage] = useState(0);
  const end = Math.max(0, games.length - page * PAGE_SIZE);
  const shown = games.slice(Math.max(0, end - PAGE_SIZE), end).reverse();
  const skipped = games.length - end;
  return (
    <div>
      <h3 className="font-semibold">{t("past-games")}</h3>
      <p className="mb-2 text-sm text-muted">{t("past-games-note")}</p>
      <ol aria-label={t("past-games")} className="mb-2">
        {shown.map((game) => (
          <PastGame key={game.id} game={game} />
        ))}
      </ol>
      {games.length > PAGE_SIZE && (
        <Stepper
          back={{ label: t("newer-games"), go: page > 0 ? () => setPage(page - 1) : null }}
          forward={{
            label: t("older-games"),
            go: end > PAGE_SIZE ? () => setPage(page + 1) : null,
          }}
        >
          {t("range", { first: skipped + 1, last: skipped + shown.length, count: games.length })}
        </Stepper>
      )}
    </div>
  );
}

function PastGame({ game }: { game: GameSummary }): ReactNode {
  const log = useFromHistory(`game ${game.id}`, () => finishedGame(game.id))?.log;
  const Icon = game.won ? Check : X;
  const { score, moves } = game;
  const conclusion = conclusionText({ ...game, status: game.won ? "won" : "ended" });
  const par = String(game.par ?? "unknown");
  return (
    <li className="flex items-center gap-2 sm:gap-3 border-t border-line py-2">
      <Icon
        aria-hidden
        strokeWidth={3}
        className={`size-6 shrink-0 rounded-full p-1 ${game.won ? "bg-accent text-on-accent" : "bg-danger-soft text-danger"}`}
      />
      <div className="min-w-0 grow text-sm">
        <a href={`/replay/${game.id}`} className="link text-base">
          {nameOf(game)}
        </a>{" "}
        {isPerfect(game, game) && <PerfectMark label={t("perfect")} />}
        <p>{t("outcome", { conclusion, score, moves, par, time: formatClock(game.timeMs) })}</p>
        {!KINDS[game.kind].ranked && (
          <p className="text-xs text-muted sm:text-sm">
            {levelName(game.rules)} · {formatStart(game)}
          </p>
        )}
      </div>
      <ButtonLink
        variant="quiet"
        href={log && dealLink(log.deal, log.rules)}
        className="shrink-0 max-sm:-mx-2 max-sm:px-3"
      >
        <RotateCcw aria-hidden />
        {rich(t, "play-again", {
          name: nameOf(game),
          action: (text) => <span className="max-sm:sr-only">{text}</span>,
          game: (text) => <span className="sr-only">{text}</span>,
        })}
      </ButtonLink>
    </li>
  );
}

function nameOf({ kind, deal }: GameSummary): string {
  const named =
    typeof deal === "number" ? { number: deal } : { board: "", ...(deal && { daily: deal }) };
  return gameName({ kind, deal: named });
}

/** The day that a game began, in the player's own time zone. */
function formatStart({ startedAt }: GameSummary): string {
  return formatMoment(startedAt, { dateStyle: "medium" });
}
