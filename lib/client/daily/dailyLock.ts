import { type Daily, dailyResultSchema } from "@/lib/api/daily";
import { fetchJson } from "@/lib/client/network/http";
import { finishedDaily } from "@/lib/client/storage/history";
import type { Position } from "@/lib/engine/position";
import { comesFrom } from "@/lib/game/resemblance";
import { parseBoard } from "@/lib/notation/boardText";
import { openDailies } from "./daily";

/** The daily that this position comes from, while its leaderboard is open. */
export async function openDailyOf(position: Position): Promise<Daily | null> {
  return sourceAmong(await openDailies(), position);
}

export function sourceAmong(dailies: readonly Daily[], position: Position): Daily | null {
  const isSource = ({ board }: Daily): boolean => {
    const deal = parseBoard(board, position.rules);
    return deal.ok && comesFrom(position, deal.value);
  };
  return dailies.find(isSource) ?? null;
}

/** The date of the open daily that this position comes from, while the player has yet to finish it. */
export async function lockedDaily(position: Position): Promise<string | null> {
  const daily = await openDailyOf(position);
  return daily && !(await isAttemptOver(daily.date)) ? daily.date : null;
}

export async function isAttemptOver(date: string): Promise<boolean> {
  if (await finishedDaily(date)) return true;
  // It may have been played on another device.
  return (await fetchJson(`/api/daily/${date}/me`, dailyResultSchema)).ok;
}
