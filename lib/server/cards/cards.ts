import { LRUCache } from "lru-cache";
import { CARD_CODE, resultLines, storyOf } from "@/lib/api/share";
import { unwrap } from "@/lib/engine/result";
import type { GameLog } from "@/lib/game/log";
import { replay } from "@/lib/game/replay";
import { dealName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/problems";
import { dailyOn } from "@/lib/server/daily/dailies";
import { db } from "@/lib/server/db/client";
import type { Prepared } from "@/lib/server/http/answers";
import { spend } from "@/lib/server/http/rateLimit";
import { processWide } from "@/lib/server/processWide";
import { Refusal } from "@/lib/server/refusal";
import { digest } from "@/lib/server/secrets";
import type { Card } from "./picture";

const MAX_PICTURES = 200;
/** Drawing holds up other requests, so a picture that is not at hand counts as this many reads. */
const READS_A_PICTURE = 200;

const pictures = processWide(
  "cardPictures",
  () => new LRUCache<string, Promise<Prepared>>({ max: MAX_PICTURES }),
);

/** All that a shared result shows, from its stored log. It has neither a move nor a name. */
export async function findCard(date: string, code: string): Promise<Card> {
  const daily = await dailyOn(date);
  const { result } = await db();
  const found =
    CARD_CODE.test(code) &&
    (await result.findFirst({
      // A range, which an index serves in any collation.
      where: { date, id: { gte: code, lt: `${code}-g` } },
      // Whoever copies the start of an id comes second.
      orderBy: { receivedAt: "asc" },
      select: { log: true, unranked: true },
    }));
  if (!found || found.unranked === "hidden" || found.unranked === "too-fast") {
    throw new Refusal(404, "no-result", t.phrase("no-shared-result", { date }));
  }
  const log = JSON.parse(found.log) as GameLog;
  const lines = resultLines(unwrap(replay(log)), daily);
  return { deal: dealName(log.deal), lines, story: storyOf(log) };
}

export async function cardPicture(request: Request, card: Card): Promise<Prepared> {
  const key = digest(JSON.stringify(card)).slice(0, 22);
  if (!pictures.has(key)) await spend(request, "read", READS_A_PICTURE);
  const picture = pictures.get(key) ?? draw(card, key);
  pictures.set(key, picture);
  picture.catch(() => pictures.delete(key));
  return picture;
}

async function draw(card: Card, key: string): Promise<Prepared> {
  const { drawCard } = await import("./picture");
  return { bytes: await drawCard(card), etag: `"${key}"`, type: "image/png" };
}
