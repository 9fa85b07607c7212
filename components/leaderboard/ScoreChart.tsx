import type { ReactNode } from "react";
import { BarChart, SmallBarChart } from "@/components/stats/BarChart";
import { HISTOGRAM_STEP, type Leaderboard } from "@/lib/api/leaderboard";
import { t } from "@/lib/messages/en/leaderboard";
import { formatNumber } from "@/lib/messages/format";

interface ScoreChartProps {
  histogram: Leaderboard["histogram"];
  ownScore: number | null;
  small?: boolean;
}

export function ScoreChart({ histogram, ownScore, small }: ScoreChartProps): ReactNode {
  const [lowest, highest] = [histogram[0], histogram.at(-1)];
  if (!lowest || !highest) return null;
  const top = (from: number): number => from + HISTOGRAM_STEP - 1;
  const bars = histogram.map(({ from, count }) => {
    const highlighted = ownScore !== null && ownScore >= from && ownScore <= top(from);
    const bar = t("bar", { from, to: top(from), count });
    return { value: count, highlighted, description: highlighted ? t("own-bar", { bar }) : bar };
  });
  if (small)
    return (
      <SmallBarChart
        label={bars.find((bar) => bar.highlighted)?.description ?? t("chart")}
        bars={bars}
      />
    );
  return (
    <>
      <BarChart
        label={t("chart")}
        bars={bars}
        formatValue={formatNumber}
        ends={[t("points", { points: lowest.from }), t("points", { points: top(highest.from) })]}
      />
      <p className="mt-2 text-sm text-muted">
        {t("chart-note", { step: HISTOGRAM_STEP })} {ownScore !== null && t("own-bar-note")}
      </p>
    </>
  );
}
