import type { DailyResult } from "@/lib/api/daily";
import { formatNumber } from "@/lib/game/wording";

export function rankText({ rank, players }: DailyResult): string {
  return `Rank ${formatNumber(rank ?? 0)} of ${formatNumber(players)}`;
}

export function percentileText({ rank, players, percentile }: DailyResult): string {
  if (players === 1) return "The only one on the board so far";
  if (rank === 1) return "Top of the board";
  return percentile ? `Ahead of ${percentile}% of the other players` : "On the board";
}

/** In the player's own time zone. */
export function formatMoment(time: string | number): string {
  return new Date(time).toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}
