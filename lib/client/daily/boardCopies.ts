import * as z from "zod/mini";
import { type Leaderboard, leaderboardSchema } from "@/lib/api/leaderboard";
import { keepCopy, readCopy } from "@/lib/client/storage/copies";

const KEY = "leaderboards";
const MOST_KEPT = 12;

const copiesSchema = z.array(
  z.object({ url: z.string(), savedAt: z.number(), board: leaderboardSchema }),
);
export type BoardCopy = z.infer<typeof copiesSchema>[number];

export async function readBoardCopy(url: string): Promise<BoardCopy | null> {
  return (await readCopy(KEY, copiesSchema))?.find((copy) => copy.url === url) ?? null;
}

/** Keeps the boards seen last. They are the same for everybody, so nothing private is kept. */
export async function keepBoardCopy(url: string, board: Leaderboard): Promise<void> {
  const others = (await readCopy(KEY, copiesSchema))?.filter((copy) => copy.url !== url) ?? [];
  await keepCopy(KEY, [{ url, savedAt: Date.now(), board }, ...others].slice(0, MOST_KEPT));
}
