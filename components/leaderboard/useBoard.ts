import { useEffect } from "react";
import { useLoaded } from "@/components/site/useLoaded";
import { type DailyResult, dailyResultSchema } from "@/lib/api/daily";
import { type BoardView, type Leaderboard, leaderboardSchema } from "@/lib/api/leaderboard";
import { keepBoardCopy, readBoardCopy } from "@/lib/client/daily/boardCopies";
import { type HttpProblem, isTemporary } from "@/lib/client/network/http";
import { usePolling } from "./usePolling";

export interface LiveBoard {
  readonly board: Leaderboard | null;
  readonly mine: DailyResult | null;
  readonly problem: HttpProblem | null;
  /** When the board was copied, if the server is out of reach. */
  readonly copiedAt: number | null;
}

/** One page of a day's board with the player's own result, live or else from the last copy. */
export function useBoard(
  date: string,
  view: BoardView,
  cursor: string | undefined,
  playerName: string | null,
): LiveBoard {
  const query = new URLSearchParams({ sort: view.sort });
  if (view.noHints) query.set("noHints", "true");
  if (view.serverTimed) query.set("serverTimed", "true");
  const ownUrl = `/api/daily/${date}/me?${query.toString()}`;
  if (cursor) query.set("cursor", cursor);
  const url = `/api/daily/${date}/leaderboard?${query.toString()}`;

  const { value, problem } = usePolling(url, leaderboardSchema, { refreshKey: playerName });
  // A player's rank can only change when the board does, so it needs no polling of its own.
  const mine = usePolling(ownUrl, dailyResultSchema, { everyMs: null, refreshKey: value }).value;

  useEffect(() => {
    if (value && !problem) void keepBoardCopy(url, value);
  }, [url, value, problem]);
  const cutOff = problem !== null && isTemporary(problem);
  const copy = useLoaded(`${cutOff} ${url}`, async () => (cutOff ? readBoardCopy(url) : null));

  return { board: value ?? copy?.board ?? null, mine, problem, copiedAt: copy?.savedAt ?? null };
}
