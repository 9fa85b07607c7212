import { DEFAULT_VIEW, type Replay } from "@/lib/api/leaderboard";
import { dailyOn, isClosed } from "@/lib/server/daily/store";
import { db } from "@/lib/server/db/client";
import { Refusal } from "@/lib/server/refusal";
import { standingOf } from "./rank";

/** While a board is open, its games would give the answer away. */
export async function publicReplay(id: string): Promise<Replay> {
  const result = await (await db()).result.findUnique({ where: { id, unranked: null } });
  if (!result || !isClosed(await dailyOn(result.date))) {
    const message = "There is no such replay. A ranked game opens to all when its board closes.";
    throw new Refusal(404, "no-replay", message);
  }
  const { rank } = await standingOf(result.date, DEFAULT_VIEW, result);
  return {
    name: result.name,
    date: result.date,
    rank,
    log: JSON.parse(result.log) as Replay["log"],
  };
}
