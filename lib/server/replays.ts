import { DEFAULT_VIEW, type Replay } from "@/lib/api/leaderboard";
import { t } from "@/lib/messages/en/problems";
import { dailyOn, isClosed } from "./daily/dailies";
import { db } from "./db/client";
import { standingOf } from "./leaderboard/ranking";
import { findRaceReplay } from "./races/logs";
import { Refusal } from "./refusal";

export async function publicReplay(id: string): Promise<Replay> {
  // Races first: a client chooses a daily log's id, and could choose a racer's.
  const raced = await findRaceReplay(id);
  if (raced) return { ...raced, date: raced.log.startedAt.slice(0, 10) } as Replay;

  const result = await (await db()).result.findUnique({ where: { id, unranked: null } });
  // While a leaderboard is open, its games would give the answer away.
  if (!result || !isClosed(await dailyOn(result.date))) {
    throw new Refusal(404, "no-replay", t.phrase("no-replay"));
  }
  const { name, date } = result;
  const { rank } = await standingOf({ date, view: DEFAULT_VIEW, placing: result });
  return { name, date, rank, log: JSON.parse(result.log) as Replay["log"] };
}
