import * as z from "zod/mini";
import type { GameLog } from "@/lib/game/log";
import { gameLogSchema } from "@/lib/game/logSchema";
import { readRecord, transact } from "./database";

const MOST_KEPT = 30;

const ghostSchema = z.object({ log: gameLogSchema });

/** The finished game that the game with this id is racing. */
export async function ghostOf(gameId: string): Promise<GameLog | null> {
  return (await readRecord("ghosts", gameId, ghostSchema))?.log ?? null;
}

/** A ghost that was fetched before, by its own id. */
export async function keptGhost(id: string): Promise<GameLog | null> {
  const ghosts = await transact((transaction) => transaction.all("ghosts"));
  return (
    [...ghosts.values()]
      .map((ghost) => ghostSchema.safeParse(ghost).data?.log)
      .find((log) => log?.id === id) ?? null
  );
}

/** The oldest make way, but not those of games in progress. */
export function keepGhost(gameId: string, log: GameLog): Promise<void> {
  const savedAt = Date.now();
  return transact(async (transaction) => {
    const inProgress = [...(await transaction.all("slots")).values()].join();
    const idle = [...(await transaction.all("ghosts"))].filter(([id]) => !inProgress.includes(id));
    idle.sort(([, a], [, b]) => b.savedAt - a.savedAt);
    for (const [id] of idle.slice(MOST_KEPT - 1)) transaction.delete("ghosts", id);
    transaction.put("ghosts", gameId, { savedAt, log });
  });
}
