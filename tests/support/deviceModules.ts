// What `openDevice` puts in a page, as `device`, and what `openTab` gives a unit test.
import { loadCalendar } from "@/lib/client/daily/days";
import { allSummaries } from "@/lib/client/storage/history";
import { importHistory } from "@/lib/client/storage/historyTransfer";
import { formatHistory } from "@/lib/game/historyFile";
import type { GameLog } from "@/lib/game/log";
import { dailyAttempts, dailyStreakOf } from "@/lib/game/stats";

export * from "@/lib/client/daily/leaderboardCopies";
export * from "@/lib/client/daily/daily";
export * from "@/lib/client/daily/days";
export * from "@/lib/client/daily/outbox";
export * from "@/lib/client/race/raceSaves";
export * from "@/lib/client/storage/changes";
export * from "@/lib/client/storage/history";
export * from "@/lib/client/storage/historySync";
export * from "@/lib/client/storage/historyTransfer";
export * from "@/lib/client/storage/owners";
export * from "@/lib/client/storage/savedGames";

export function addFinishedGames(logs: readonly GameLog[]) {
  const file = new Blob(formatHistory(logs.map((log) => ({ log, par: null }))));
  return importHistory(file, () => null);
}

export async function dailyStreak() {
  const { today, hadDeal } = await loadCalendar();
  return dailyStreakOf(dailyAttempts(await allSummaries()), today, hadDeal);
}
