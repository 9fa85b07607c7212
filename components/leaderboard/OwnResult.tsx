import type { ReactNode } from "react";
import { useStore } from "@/components/site/useStore";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { DailyResult, Day } from "@/lib/api/daily";
import { isOpen } from "@/lib/client/daily/daily";
import { submissions } from "@/lib/client/daily/outbox";
import { Standing } from "./DailyStanding";

interface OwnResultProps {
  day: Day;
  /** Under the board's sort and filters. */
  mine: DailyResult | null;
  /** Whether to offer the deal to a player with no result. */
  invite: boolean;
}

export function OwnResult({ day, mine, invite }: OwnResultProps): ReactNode {
  const submission = useStore(submissions, null)?.find(({ date }) => date === day.date);
  if (mine || submission) return <Standing submission={submission} live={mine} />;
  if (!invite) return null;
  return (
    <Notice className="flex items-center justify-between gap-3">
      {isOpen(day)
        ? "Win this deal to take your place."
        : "This deal can still be played, unranked."}
      <ButtonLink variant="primary" href={`/daily/${day.date}`} className="shrink-0">
        Play it
      </ButtonLink>
    </Notice>
  );
}
