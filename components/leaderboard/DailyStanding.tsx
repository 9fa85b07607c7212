"use client";

import { CloudUpload, Trophy } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useStore } from "@/components/site/useStore";
import { Notice } from "@/components/ui/Notice";
import { dailyResultSchema, UNRANKED_MESSAGES } from "@/lib/api/daily";
import { sendAgain, startOutbox, type Submission, submissions } from "@/lib/client/outbox";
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
  const result = live.value ?? (submission?.status === "sent" ? submission.result : null);

  if (submission?.status === "refused") return <Refusal submission={submission} />;
  if (!result) {
    if (submission) return <Waiting />;
    return (
      <Notice>{live.problem ? "No rank to show for this game." : "Finding your rank…"}</Notice>
    );
  }
  if (result.unrankedReason) return <Notice>{UNRANKED_MESSAGES[result.unrankedReason]}</Notice>;
  return (
    <Line icon={<Trophy aria-hidden />} title={rankText(result)}>
      {percentileText(result)}
    </Line>
  );
}

export function Waiting(): ReactNode {
  return (
    <Line icon={<CloudUpload aria-hidden />} title="Waiting to send">
      Your result goes as soon as the server answers.
    </Line>
  );
}

export function Refusal({ submission }: { submission: Submission & { cause: string } }): ReactNode {
  return (
    <Notice tone="error">
      The leaderboard did not take this game. {submission.cause} The game is kept in your
      statistics.{" "}
      <button type="button" className="underline" onClick={() => void sendAgain(submission)}>
        Send it again
      </button>
    </Notice>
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
