import type { ReactNode } from "react";
import { useLoaded } from "@/components/site/useLoaded";
import { personalBests } from "@/lib/client/storage/history";
import type { Level } from "@/lib/engine/rules";
import { counted, formatClock, formatNumber } from "@/lib/game/wording";

export function YourBest({ of }: { of: Level | "daily" }): ReactNode {
  const bests = useLoaded(JSON.stringify(of), () => personalBests(of));
  const figures = bests
    ? `${formatNumber(bests.score)} · ${formatClock(bests.timeMs)} · ${counted(bests.moves, "move")}`
    : "no win yet";
  return (
    <p className="flex h-5 gap-1 text-sm whitespace-nowrap text-muted">
      Your best:{" "}
      {bests !== undefined && <strong className="font-semibold text-ink">{figures}</strong>}
    </p>
  );
}
