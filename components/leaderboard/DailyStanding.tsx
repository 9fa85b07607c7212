"use client";

import { CloudUpload, Trophy } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useStore } from "@/components/site/useStore";
import { Notice } from "@/components/ui/Notice";
import { type DailyResult, dailyResultSchema, UNRANKED_MESSAGES } from "@/lib/api/daily";
import { sendAgain, startOutbox, type Submission, submissions } from "@/lib/client/daily/outbox";
import { percentileText, rankText } from "./standingText";
import { usePolling } from "./usePolling";

/** Where the player's finished daily stands: on its way, ranked, kept unranked, or refused. */
export function DailyStanding({ date }: { date: string }): ReactNode {
  useEffect(startOutbox, []);
  const all = useStore(submissions, null);
  const submission = all?.find((entry) => entry.date === date);
  // With no submission here, the game was played on another of the player's devices.
  const known = all !== null && (!submission || submission.status === "sent");
  const live = usePolling(known ? `/api/daily/${date}/me` : null, dailyResultSchema);
  if (submission || live.value) return <Standing submission={submission} live={live.value} />;
  return <Notice>{live.problem ? "No rank to show for this game." : "Finding your rank…"}</Notice>;
}

/** `live` is the server's present word, which beats what it said on receiving the game. */
export function Standing(props: { submission?: Submission; live: DailyResult | null }): ReactNode {
  const { submission, live } = props;
  if (submission?.status === "refused") {
    return (
      <Notice tone="error">
        <p>The leaderboard did not take this game, but it is kept in your statistics.</p>
        <p>{submission.cause}</p>
        <button
          type="button"
          className="min-h-6 underline"
          onClick={() => void sendAgain(submission)}
        >
          Send it again
        </button>
      </Notice>
    );
  }
  const result = live ?? (submission?.status === "sent" ? submission.result : null);
  if (!result) {
    return (
      <Line icon={<CloudUpload aria-hidden />} title="Waiting to send">
        Your result goes as soon as the server answers.
      </Line>
    );
  }
  if (result.unrankedReason) return <Notice>{UNRANKED_MESSAGES[result.unrankedReason]}</Notice>;
  if (result.rank === null) return <Notice>These filters leave out your result.</Notice>;
  return (
    <Line icon={<Trophy aria-hidden />} title={rankText(result)}>
      {percentileText(result)}
    </Line>
  );
}

function Line(props: { icon: ReactNode; title: string; children: ReactNode }): ReactNode {
  return (
    <Notice className="flex items-center gap-3 [&>svg]:shrink-0 [&>svg]:text-accent">
      {props.icon}
      <p>
        <strong className="block text-lg leading-tight">{props.title}</strong> {props.children}
      </p>
    </Notice>
  );
}
