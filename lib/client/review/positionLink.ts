import type { Daily } from "@/lib/api/daily";
import { openDailyOf } from "@/lib/client/daily/dailyLock";
import type { Position } from "@/lib/engine/position";
import { type Checked, type Fault, ok, refused } from "@/lib/engine/result";
import { GAME_CELL_COUNTS, MODES, type Rules, SUIT_COUNTS } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/viewer";
import { formatBoard } from "@/lib/notation/boardText";
import { choiceIn, dealLink, rulesQuery } from "@/lib/table/gameLink";

export const SOLVER_CELL_COUNTS = [4, 3, 2, 1, 0] as const;

/** Where to play a position as practice; null with fewer cells than a game has. */
export function playLink(position: Position, numberIfAsDealt?: number): string | null {
  const cells = GAME_CELL_COUNTS.find((count) => count === position.rules.cells);
  const deal = numberIfAsDealt ? { number: numberIfAsDealt } : { board: formatBoard(position) };
  return cells ? dealLink(deal, { ...position.rules, cells }) : null;
}

export function solverLink(position: Position): string {
  return `/solver?board=${encodeURIComponent(formatBoard(position))}&${rulesQuery(position.rules)}`;
}

/** The rules that the solver takes, which include one cell and none. */
export function rulesInQuery(query: URLSearchParams): Checked<Rules> {
  const mode = choiceIn(query, "mode", MODES);
  const cells = choiceIn(query, "cells", SOLVER_CELL_COUNTS);
  const suits = choiceIn(query, "suits", SUIT_COUNTS);
  return mode && suits && cells !== undefined
    ? ok({ mode, cells, suits })
    : refused(t.phrase("bad-link-rules"), t);
}

/** Why a position may not be solved, while it comes from a daily whose leaderboard is open. */
export async function dailyLock(position: Position): Promise<Fault | null> {
  const daily = await openDailyOf(position);
  return daily && lockedUntilClose(daily);
}

export function lockedUntilClose({ date, closesAt }: Daily): Fault {
  return { code: "daily-locked", values: { date, closesAt } };
}
