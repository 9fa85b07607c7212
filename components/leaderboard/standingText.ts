import type { DailyResult } from "@/lib/api/daily";
import { t } from "@/lib/messages/en/rank";

export function rankText({ rank, players }: DailyResult): string {
  return t("rank", { rank: rank ?? 0, players });
}

export function percentileText({ rank, players, percentile }: DailyResult): string {
  if (players === 1) return t("alone");
  return rank === 1 ? t("top") : t("ahead", { percentile: percentile ?? 0 });
}
