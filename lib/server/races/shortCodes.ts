// A short code can be guessed where a link cannot. So it leads to its race only while the lobby is
// open and some page shows it, and wrong ones are counted.
import { randomInt } from "node:crypto";
import type { Race } from "@/lib/api/race";
import {
  parseRaceCode,
  SHORT_CODE_LENGTH,
  SHORT_CODE_LETTERS,
  SHORT_CODE_LIFE_MS,
} from "@/lib/api/shortCode";
import { t } from "@/lib/messages/en/roomProblems";
import { db, type Queries, transaction } from "@/lib/server/db/client";
import { limitedGuess } from "@/lib/server/http/rateLimit";
import { Refusal } from "@/lib/server/refusal";
import { changeRace, findRace, fromNow, lockRace, phaseOf, raceView, readRaces } from "./races";

/** What a class would read into it, even with no vowels. */
const RUDE = /FCK|DCK|CNT|SHT|WTF|KKK|XXX|SLT|PRN|PNS|NZ/;

export async function newShortCode(
  tx: Queries,
): Promise<{ shortCode: string; shortCodeUntil: Date }> {
  const letter = (): string => SHORT_CODE_LETTERS[randomInt(SHORT_CODE_LETTERS.length)]!;
  for (;;) {
    const shortCode = Array.from({ length: SHORT_CODE_LENGTH }, letter).join("");
    if (RUDE.test(shortCode) || (await tx.race.count({ where: { shortCode } })) > 0) continue;
    return { shortCode, shortCodeUntil: fromNow(SHORT_CODE_LIFE_MS) };
  }
}

/** A lobby keeps its code, so one that was written on a board works again. */
export function renewShortCode(code: string): Promise<Race> {
  return transaction(async (tx) => {
    const race = await lockRace(tx, code);
    if (phaseOf(race) !== "lobby") return raceView(race);
    const hasOne = (await tx.race.count({ where: { code, shortCode: { not: null } } })) > 0;
    const renewal = { shortCodeUntil: fromNow(SHORT_CODE_LIFE_MS) };
    return changeRace(tx, code, hasOne ? renewal : await newShortCode(tx));
  });
}

export async function raceByTypedCode(request: Request, text: string): Promise<Race> {
  const typed = parseRaceCode(text);
  if (!typed) {
    const fault = t.phrase("bad-short-code", { length: SHORT_CODE_LENGTH });
    throw new Refusal(422, "bad-short-code", fault);
  }
  const client = await db();
  if ("code" in typed) return raceView(await findRace(client, typed.code));

  const race = await limitedGuess(request, async () => {
    const holder = await client.race.findUnique({ where: typed, select: { code: true } });
    const [race] = holder ? (await readRaces(client, [holder.code])).values() : [];
    return race?.shortCode ? race : null;
  });
  if (!race) throw new Refusal(404, "no-race", t.phrase("no-short-code"));
  return raceView(race);
}
