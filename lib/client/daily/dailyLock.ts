import { dailyResultSchema } from "@/lib/api/daily";
import { fetchJson } from "@/lib/client/network/http";
import { finishedDaily } from "@/lib/client/storage/history";
import type { Position } from "@/lib/engine/position";
import { comesFrom } from "@/lib/game/resemblance";
import { parseBoard } from "@/lib/notation/boardText";
import { openDailies } from "./daily";

/** The date of the open daily that this position comes from, while the player has yet to finish it. */
export async function lockedDaily(position: Position): Promise<string | null> {
  for (const { date, board } of await openDailies()) {
    const deal = parseBoard(board, position.rules);
    if (deal.ok && comesFrom(position, deal.value) && !(await isAttemptOver(date))) return date;
  }
  return null;
}

async function isAttemptOver(date: string): Promise<boolean> {
  if (await finishedDaily(date)) return true;
  // It may have been played on another device.
  return (await fetchJson(`/api/daily/${date}/me`, dailyResultSchema)).ok;
}
