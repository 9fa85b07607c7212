import * as z from "zod/mini";
import { type Leaderboard, leaderboardSchema } from "@/lib/api/leaderboard";
import { readRecord, transact } from "@/lib/client/storage/database";
import type { Tables } from "@/lib/client/storage/schema";

const MOST_KEPT = 12;

const copySchema = z.object({ savedAt: z.number(), leaderboard: leaderboardSchema });

export function readLeaderboardCopy(url: string): Promise<Tables["leaderboards"] | null> {
  return readRecord("leaderboards", url, copySchema);
}

/** Keeps the pages seen last. They are the same for everybody, so nothing private is kept. */
export function keepLeaderboardCopy(url: string, leaderboard: Leaderboard): Promise<void> {
  const savedAt = Date.now();
  return transact(
    async (transaction) => {
      const others = [...(await transaction.all("leaderboards"))].filter(([key]) => key !== url);
      others.sort(([, a], [, b]) => b.savedAt - a.savedAt);
      for (const [key] of others.slice(MOST_KEPT - 1)) transaction.delete("leaderboards", key);
      transaction.put("leaderboards", url, { savedAt, leaderboard });
    },
    { key: url },
  );
}
