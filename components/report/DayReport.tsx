import { Ghost } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePolling } from "@/components/site/useData";
import { useFromHistory } from "@/components/site/useFromHistory";
import { ButtonLink } from "@/components/ui/Button";
import { Notice, Panel } from "@/components/ui/Panel";
import { PerfectMark } from "@/components/ui/PerfectMark";
import { rich } from "@/components/ui/rich";
import { Verbatim } from "@/components/ui/Verbatim";
import type { Day } from "@/lib/api/daily";
import { leaderboardSchema } from "@/lib/api/leaderboard";
import { type Report, reportSchema } from "@/lib/api/report";
import { isTemporary } from "@/lib/client/network/http";
import { problemText } from "@/lib/client/network/problemText";
import { finishedDaily } from "@/lib/client/storage/history";
import { isPerfect } from "@/lib/game/par";
import { replay } from "@/lib/game/replay";
import type { GameState } from "@/lib/game/state";
import { t as common } from "@/lib/messages/en/common";
import { t } from "@/lib/messages/en/report";
import { formatListParts, formatNumber } from "@/lib/messages/format";
import { Rates, Spreads } from "./charts";
import { RouteMap } from "./RouteMap";

const MOST_NAMES = 10;

/** How everybody did on a day whose leaderboard has closed. */
export function DayReport({ day }: { day: Day }): ReactNode {
  const [arrived, setArrived] = useState(false);
  const { value: report, problem } = usePolling(
    `/api/daily/${day.date}/report`,
    reportSchema,
    arrived ? 0 : undefined,
  );
  if (arrived !== (report !== null)) setArrived(!arrived);
  const own = useFromHistory(day.date, () => ownGame(day.date));

  if (!report) {
    // The leaderboard says when the server is out of reach.
    if (problem && isTemporary(problem)) return null;
    return <Notice>{problem ? problemText(problem) : common("loading")}</Notice>;
  }
  if (report.played === 0) return <Notice>{t("nobody")}</Notice>;
  return (
    <>
      <Panel className="flex flex-col gap-4">
        <div className="flex flex-wrap items-baseline justify-between gap-x-4">
          <h2 className="font-display text-xl font-semibold">{t("title")}</h2>
          <a className="link text-sm" href="#results">
            {t("to-results")}
          </a>
        </div>
        <Turnout day={day} report={report} />
        <Rates day={day} report={report} />
        <Spreads par={day.par} report={report} own={own?.status === "won" ? own : null} />
        <RaceTheWinner date={day.date} />
      </Panel>
      {report.sample.games > 0 && own !== undefined && <RouteMap report={report} own={own} />}
    </>
  );
}

async function ownGame(date: string): Promise<GameState | null> {
  const game = await finishedDaily(date);
  const replayed = game && replay(game.log);
  return replayed?.ok ? replayed.value : null;
}

function Turnout({ day, report }: { day: Day; report: Report }): ReactNode {
  const { played, won, perfect, gaveUp, unfinished } = report;
  const figures = [
    [t("played"), played],
    [t("won"), won],
    [t("perfect-games", { perfect }), perfect],
  ] as const;
  return (
    <div className="grid gap-2">
      <dl className="grid-fit-3 gap-2">
        {figures.map(([label, figure]) => (
          <div
            key={label}
            className="flex flex-col-reverse justify-end rounded-xl bg-sunken px-1 py-3 text-center"
          >
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="font-display text-2xl font-semibold tabular-nums sm:text-3xl">
              {formatNumber(figure)}
            </dd>
          </div>
        ))}
      </dl>
      {won < played && <p className="text-sm text-muted">{t("not-won", { gaveUp, unfinished })}</p>}
      {perfect > 0 && <PerfectPlayers day={day} count={perfect} />}
      {!day.parProven && <p className="text-sm text-muted">{t("no-proof")}</p>}
    </div>
  );
}

/** Names come from the leaderboard, where the host's hiding takes effect at once. */
function PerfectPlayers({ day, count }: { day: Day; count: number }): ReactNode {
  const url = `/api/daily/${day.date}/leaderboard?sort=moves&noHints=true&limit=${MOST_NAMES}`;
  const entries = usePolling(url, leaderboardSchema, 0).value?.entries ?? [];
  const links = entries
    .filter((entry) => isPerfect({ ...entry, won: true }, day))
    .map(({ rank, name, replay }) => (
      <a key={rank} className="link" href={`/replay/${replay}`}>
        <Verbatim>{name}</Verbatim>
      </a>
    ));
  if (links.length === 0) return null;
  const more = Math.max(0, count - links.length);
  return (
    <p className="rounded-xl bg-warning-soft px-3 py-2 text-sm">
      <PerfectMark /> {rich(t, "perfect-by", { more, names: () => formatListParts(links) })}
    </p>
  );
}

function RaceTheWinner({ date }: { date: string }): ReactNode {
  const { value } = usePolling(`/api/daily/${date}/leaderboard?limit=1`, leaderboardSchema, 0);
  const id = value?.entries[0]?.replay;
  return (
    id && (
      <ButtonLink href={`/ghost/${id}`} className="sm:self-start">
        <Ghost aria-hidden /> {t("race-winner")}
      </ButtonLink>
    )
  );
}
