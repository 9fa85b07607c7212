import type { ReactNode } from "react";
import { Notice } from "@/components/ui/Notice";
import { formatDay } from "@/lib/game/wording";

export function DailyLocked({ date }: { date: string }): ReactNode {
  return (
    <Notice tone="warning">
      This is the daily of {formatDay(date)}, and its board is still open. It unlocks here once you
      have won it or given it up.{" "}
      <a href={`/daily/${date}`} className="link">
        Play the daily
      </a>
    </Notice>
  );
}
