import type { ReactNode } from "react";
import { BarChart } from "@/components/stats/BarChart";
import { HISTOGRAM_STEP, type Leaderboard } from "@/lib/api/leaderboard";
import { counted, formatNumber } from "@/lib/game/wording";

interface ScoreChartProps {
  histogram: Leaderboard["histogram"];
  ownScore: number | null;
}

export function ScoreChart({ histogram, ownScore }: ScoreChartProps): ReactNode {
  const [lowest, highest] = [histogram[0], histogram.at(-1)];
  if (!lowest || !highest) return null;
  const top = (from: number): number => from + HISTOGRAM_STEP - 1;
  const bars = histogram.map(({ from, count }) => {
    const highlighted = ownScore !== null && ownScore >= from && ownScore <= top(from);
    const range = `${formatNumber(from)} to ${formatNumber(top(from))} points`;
    const description = `${range}: ${counted(count, "player")}${highlighted ? ", with you" : ""}`;
    return { value: count, highlighted, description };
  });
  return (
    <>
      <BarChart
        label="Players by score"
        bars={bars}
        formatValue={formatNumber}
        ends={[`${formatNumber(lowest.from)} points`, `${formatNumber(top(highest.from))} points`]}
      />
      <p className="mt-2 text-sm text-muted">
        Each bar counts the players within {HISTOGRAM_STEP} points.
        {ownScore !== null && " Yours is the gold one."}
      </p>
    </>
  );
}
