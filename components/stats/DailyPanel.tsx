import type { ReactNode } from "react";
import { useCalendar } from "@/components/site/useCalendar";
import { Panel } from "@/components/ui/Panel";
import { storedCalendar } from "@/lib/client/daily/days";
import { loadSavedGames } from "@/lib/client/storage/savedGames";
import { dailyAttempts, dailyStreakOf } from "@/lib/game/stats";
import type { GameSummary } from "@/lib/game/statsSummary";
import { Calendar } from "./Calendar";
import { Overview } from "./Overview";
import { useFromHistory } from "./useFromHistory";

export function DailyPanel({ games }: { games: readonly GameSummary[] }): ReactNode {
  // The stored calendar stands in for as long as the server takes to answer.
  const stored = useFromHistory(storedCalendar);
  const calendar = useCalendar() ?? stored;
  const saved = useFromHistory(loadSavedGames);
  const attempts = dailyAttempts(games);
  const isBegun = (date: string): boolean =>
    Boolean(saved?.get(`daily:${date}`)?.log.actions.length);

  return (
    <Panel title="Dailies">
      <div className="grid min-h-96 gap-5 sm:grid-cols-[1fr_3fr] sm:gap-8">
        {calendar && (
          <>
            <Overview
              games={games}
              dayStreak={dailyStreakOf(attempts, calendar.today, calendar.hadDeal)}
              className="sm:grid-cols-1"
            />
            <Calendar calendar={calendar} attempts={attempts} isBegun={isBegun} />
          </>
        )}
      </div>
    </Panel>
  );
}
