import { type ReactNode, useEffect, useState } from "react";
import { DayReport } from "@/components/report/DayReport";
import { refresh, usePolling } from "@/components/site/useData";
import { useFromHistory } from "@/components/site/useFromHistory";
import { useStore } from "@/components/site/useStore";
import { ButtonLink } from "@/components/ui/Button";
import { Stepper, Switch } from "@/components/ui/controls";
import { Segmented } from "@/components/ui/fields";
import { Notice, Panel } from "@/components/ui/Panel";
import { type DailyResult, dailyResultSchema, type Day } from "@/lib/api/daily";
import {
  DEFAULT_PAGE_SIZE,
  type Leaderboard,
  leaderboardSchema,
  type LeaderboardView,
  SORTS,
} from "@/lib/api/leaderboard";
import { isOpen } from "@/lib/client/daily/daily";
import { keepLeaderboardCopy, readLeaderboardCopy } from "@/lib/client/daily/leaderboardCopies";
import { submissions } from "@/lib/client/daily/outbox";
import { type HttpProblem, isTemporary } from "@/lib/client/network/http";
import { playerName } from "@/lib/client/network/player";
import { problemText } from "@/lib/client/network/problemText";
import { t as common } from "@/lib/messages/en/common";
import { t } from "@/lib/messages/en/leaderboard";
import { formatDayAndTime } from "@/lib/messages/format";
import { LeaderboardTable } from "./LeaderboardTable";
import { ScoreChart } from "./ScoreChart";
import { Standing } from "./Standing";

interface DayLeaderboardProps {
  day: Day;
  view: LeaderboardView;
  onView: (view: LeaderboardView) => void;
}

export function DayLeaderboard({ day, view, onView }: DayLeaderboardProps): ReactNode {
  /** The cursors of the pages turned so far. */
  const [trail, setTrail] = useState<string[]>([]);
  const { leaderboard, mine, problem, copiedAt } = useLeaderboard(day.date, view, trail.at(-1));
  const change = (part: Partial<LeaderboardView>): void => {
    setTrail([]);
    onView({ ...view, ...part });
  };
  const filtered = view.noHints || view.serverTimed;
  const empty = leaderboard?.players === 0 && !mine?.rank;
  const next = leaderboard?.next;
  const page = trail.length + 1;

  return (
    <>
      {problem && (
        <Notice tone="warning">
          {copiedAt === null
            ? problemText(problem)
            : t("last-copy", { moment: formatDayAndTime(copiedAt) })}
        </Notice>
      )}
      <OwnResult day={day} mine={mine} invite={!empty || filtered} />
      {!isOpen(day) && <DayReport day={day} />}
      <Panel>
        <div
          id="results"
          className="scroll-mt-8 grid items-center gap-x-8 gap-y-1 sm:grid-cols-[1fr_auto]"
        >
          <Segmented
            label={t("sort-by")}
            hideLabel
            options={SORTS.map((figure) => ({ value: figure, label: t("figure", { figure }) }))}
            value={view.sort}
            onChange={(sort) => change({ sort })}
          />
          <div className="flex flex-wrap justify-between gap-x-6">
            <Switch
              label={t("no-hints")}
              checked={view.noHints}
              onChange={(noHints) => change({ noHints })}
            />
            <Switch
              label={t("server-timed")}
              checked={view.serverTimed}
              onChange={(serverTimed) => change({ serverTimed })}
            />
          </div>
        </div>
        <div className="mt-2 flex min-h-40 flex-col gap-3">
          {!leaderboard && <Placeholder>{problem ? t("no-copy") : common("loading")}</Placeholder>}
          {empty && filtered && <Placeholder>{t("none-pass")}</Placeholder>}
          {empty && !filtered && <NoWinners date={day.date} closed={leaderboard.closed} />}
          {leaderboard && !empty && (
            <LeaderboardTable leaderboard={leaderboard} mine={mine} sort={view.sort} par={day} />
          )}
          {(next || trail.length > 0) && (
            <Stepper
              back={{
                label: t("previous-page"),
                go: trail.length > 0 ? () => setTrail(trail.slice(0, -1)) : null,
              }}
              forward={{
                label: t("next-page"),
                go: next ? () => setTrail([...trail, next]) : null,
              }}
            >
              {leaderboard
                ? t("page-of", { page, pages: Math.ceil(leaderboard.players / DEFAULT_PAGE_SIZE) })
                : t("page", { page })}
            </Stepper>
          )}
        </div>
      </Panel>
      {leaderboard && leaderboard.players > 1 && (
        <Panel title={t("scores", { players: leaderboard.players })}>
          <ScoreChart histogram={leaderboard.histogram} ownScore={mine?.rank ? mine.score : null} />
        </Panel>
      )}
    </>
  );
}

function NoWinners({ date, closed }: { date: string; closed: boolean }): ReactNode {
  return (
    <Placeholder>
      <p className="font-display text-xl font-semibold text-ink">
        {t(closed ? "nobody-in-time" : "nobody-yet")}
      </p>
      <p>{t(closed ? "still-playable" : "be-first")}</p>
      <ButtonLink variant="primary" href={`/daily/${date}`} className="mt-3">
        {t("play-daily")}
      </ButtonLink>
    </Placeholder>
  );
}

function Placeholder({ children }: { children: ReactNode }): ReactNode {
  return <div className="m-auto py-6 text-center text-muted">{children}</div>;
}

interface LiveLeaderboard {
  readonly leaderboard: Leaderboard | null;
  readonly mine: DailyResult | null;
  readonly problem: HttpProblem | null;
  /** When the leaderboard was copied, if the server is out of reach. */
  readonly copiedAt: number | null;
}

/** One page, with the player's own result: live, or else from the last copy. */
function useLeaderboard(
  date: string,
  view: LeaderboardView,
  cursor: string | undefined,
): LiveLeaderboard {
  const query = new URLSearchParams({ sort: view.sort });
  if (view.noHints) query.set("noHints", "true");
  if (view.serverTimed) query.set("serverTimed", "true");
  const ownUrl = `/api/daily/${date}/me?${query.toString()}`;
  if (cursor) query.set("cursor", cursor);
  const url = `/api/daily/${date}/leaderboard?${query.toString()}`;

  const { value, problem } = usePolling(url, leaderboardSchema);
  useEffect(() => playerName.subscribe(() => refresh(url)), [url]);
  // A player's rank can only change when the leaderboard does, so it needs no polling of its own.
  const mine = usePolling(ownUrl, dailyResultSchema, 0).value;
  useEffect(() => void (value && refresh(ownUrl)), [value, ownUrl]);

  useEffect(() => {
    if (value && !problem) void keepLeaderboardCopy(url, value);
  }, [url, value, problem]);
  const cutOff = problem !== null && isTemporary(problem);
  const copy = useFromHistory(cutOff ? url : null, () => readLeaderboardCopy(url));

  return {
    leaderboard: value ?? copy?.leaderboard ?? null,
    mine,
    problem,
    copiedAt: copy?.savedAt ?? null,
  };
}

interface OwnResultProps {
  day: Day;
  /** Under the leaderboard's sort and filters. */
  mine: DailyResult | null;
  /** Whether to offer the deal to a player with no result. */
  invite: boolean;
}

function OwnResult({ day, mine, invite }: OwnResultProps): ReactNode {
  const submission = useStore(submissions, null)?.find(({ date }) => date === day.date);
  if (mine || submission) return <Standing submission={submission} live={mine} />;
  if (!invite) return null;
  return (
    <Notice className="flex items-center justify-between gap-3">
      {t(isOpen(day) ? "invite" : "invite-unranked")}
      <ButtonLink variant="primary" href={`/daily/${day.date}`} className="shrink-0">
        {t("play-it")}
      </ButtonLink>
    </Notice>
  );
}
