import { CloudUpload, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { usePolling } from "@/components/site/useData";
import { useStore } from "@/components/site/useStore";
import { Notice } from "@/components/ui/Panel";
import { rich } from "@/components/ui/rich";
import { Verbatim } from "@/components/ui/Verbatim";
import { type DailyResult, dailyResultSchema } from "@/lib/api/daily";
import { leaderboardSchema } from "@/lib/api/leaderboard";
import { awaitedOwner, sendAgain, type Submission, submissions } from "@/lib/client/daily/outbox";
import { problemText } from "@/lib/client/network/problemText";
import { t as notices } from "@/lib/messages/en/notices";
import { t } from "@/lib/messages/en/standing";
import { ScoreChart } from "./ScoreChart";

const UNRANKED = {
  "not-won": "not-won",
  late: "late",
  "too-fast": "too-fast",
  hidden: "hidden",
} as const;

export interface LiveStandingProps {
  date: string;
  withSpread?: boolean;
}

/** Where the player's finished daily stands: on its way, ranked, kept unranked, or refused. */
export function LiveStanding({ date, withSpread }: LiveStandingProps): ReactNode {
  const all = useStore(submissions, null);
  const submission = all?.find((entry) => entry.date === date);
  // With no submission here, the game was played on another of the player's devices.
  const known = all !== null && (!submission || submission.status !== "waiting");
  const live = usePolling(known ? `/api/daily/${date}/me` : null, dailyResultSchema);
  if (!submission && !live.value)
    return <Notice>{notices(live.problem ? "no-rank" : "finding-rank")}</Notice>;
  const spread = withSpread && live.value && live.value.players > 1 && (
    <Spread date={date} score={live.value.score} />
  );
  return <Standing submission={submission} live={live.value} spread={spread} />;
}

/** Beside the rank, so that nothing moves when it arrives. */
function Spread({ date, score }: { date: string; score: number }): ReactNode {
  const { value } = usePolling(`/api/daily/${date}/leaderboard?limit=1`, leaderboardSchema);
  return value && <ScoreChart small histogram={value.histogram} ownScore={score} />;
}

interface StandingProps {
  submission?: Submission;
  /** The server's present word, which beats what it said on receiving the game. */
  live: DailyResult | null;
  spread?: ReactNode;
}

export function Standing({ submission, live, spread }: StandingProps): ReactNode {
  const owner = useStore(awaitedOwner, null);
  const isSecond =
    submission &&
    (live
      ? live.id !== submission.id
      : "code" in submission && submission.code === "already-played");
  if (isSecond) {
    return (
      <div className="grid gap-2">
        <Notice>{t("another-stands")}</Notice>
        {live && <Standing live={live} />}
      </div>
    );
  }
  if (submission?.status === "waiting" && owner) {
    return (
      <Line icon={<CloudUpload aria-hidden />} title={t("waiting")}>
        {rich(t, "waiting-for-owner", {
          name: owner.name,
          who: (name) => <Verbatim>{name}</Verbatim>,
          link: (text) => (
            <a className="link" href="/account">
              {text}
            </a>
          ),
        })}
      </Line>
    );
  }
  if (submission?.status === "refused") {
    return (
      <Notice tone="error">
        <p>{t("refused")}</p>
        <p>{problemText(submission)}</p>
        <button
          type="button"
          className="min-h-6 underline"
          onClick={() => void sendAgain(submission)}
        >
          {t("send-again")}
        </button>
      </Notice>
    );
  }
  const result = live ?? (submission?.status === "sent" ? submission.result : null);
  if (!result) {
    return (
      <Line icon={<CloudUpload aria-hidden />} title={t("waiting")}>
        {t("waiting-detail")}
      </Line>
    );
  }
  if (result.unrankedReason) return <Notice>{t(UNRANKED[result.unrankedReason])}</Notice>;
  if (result.rank === null) return <Notice>{t("filtered-out")}</Notice>;
  return (
    <Line icon={<Trophy aria-hidden />} title={rankText(result)} aside={spread}>
      {percentileText(result)}
    </Line>
  );
}

function Line(props: {
  icon: ReactNode;
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Notice className="flex items-center gap-3 [&>svg]:shrink-0 [&>svg]:text-accent">
      {props.icon}
      <p>
        <strong className="block text-lg leading-tight">{props.title}</strong> {props.children}
      </p>
      {props.aside && <div className="ml-auto w-[30%] shrink-0">{props.aside}</div>}
    </Notice>
  );
}

function rankText({ rank, players }: DailyResult): string {
  return t("rank", { rank: rank ?? 0, players });
}

function percentileText({ rank, players, percentile }: DailyResult): string {
  if (players === 1) return t("alone");
  return rank === 1 ? t("top") : t("ahead", { percentile: percentile ?? 0 });
}
