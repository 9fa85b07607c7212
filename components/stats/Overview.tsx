import type { ReactNode } from "react";
import { type Streak, streakOf } from "@/lib/game/stats";
import { winRate } from "@/lib/game/statsLevels";
import type { GameSummary } from "@/lib/game/statsSummary";
import { formatNumber } from "@/lib/game/wording";

interface OverviewProps {
  games: readonly GameSummary[];
  /** A streak of days, to show in place of wins in a row. */
  dayStreak?: Streak;
  className?: string;
}

export function Overview({
  games,
  dayStreak,
  className = "sm:grid-cols-4",
}: OverviewProps): ReactNode {
  const results = games.map(({ won }) => won);
  const { current, longest } = dayStreak ?? streakOf(results);
  const won = results.filter(Boolean).length;
  const figures = [
    ["Played", formatNumber(games.length)],
    ["Win rate", games.length > 0 ? `${winRate(won, games.length)}%` : "–"],
    [dayStreak ? "Day streak" : "Wins in a row", formatNumber(current)],
    ["Longest streak", formatNumber(longest)],
  ];
  return (
    <dl className={`grid grid-cols-2 gap-2 ${className}`}>
      {figures.map(([label, figure]) => (
        <div
          key={label}
          className="flex flex-col-reverse justify-center rounded-xl bg-sunken p-3 text-center"
        >
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="font-display text-3xl font-semibold tabular-nums">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
