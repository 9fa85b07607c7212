import type { UnrankedReason } from "@/lib/api/daily";
import type { Outcome } from "@/lib/game/score";
import { forgetPages } from "@/lib/server/board/cache";
import { now } from "@/lib/server/clock";
import type { StoredDaily } from "@/lib/server/daily/store";
import { db } from "@/lib/server/db/client";
import type { Player } from "@/lib/server/identity";
import { Refusal } from "@/lib/server/refusal";
import type { ResultRow } from "./own";
import type { VerifiedGame } from "./verify";

const MIN_MS_PER_MOVE = 150;
const TIMING_TOLERANCE_MS = 5000;

/** Returns when the server first saw this player start. */
export async function noteStart(player: Player, { date }: StoredDaily): Promise<Date> {
  const [{ startedAt }] = await (
    await db()
  ).$queryRaw<[{ startedAt: Date }]>`
    INSERT INTO "Start" ("playerId", date, "startedAt")
    VALUES (${player.id}, ${date}, ${now().toISOString()}::timestamp)
    ON CONFLICT ("playerId", date) DO UPDATE SET "startedAt" = "Start"."startedAt"
    RETURNING "startedAt"`;
  return startedAt;
}

/** One statement decides, so that any number of racing requests store one result. */
export async function storeResult(
  player: Player,
  { date, closesAt }: StoredDaily,
  { log, outcome }: VerifiedGame,
): Promise<{ row: ResultRow; isNew: boolean }> {
  const { won, score, moves, timeMs, hints } = outcome;
  const receivedAt = now();
  const unranked = unrankedReason(outcome, receivedAt >= closesAt);
  const text = JSON.stringify(log);
  const startedAt = (slack: number): string =>
    new Date(receivedAt.getTime() - timeMs + slack).toISOString();

  const [stored] = await (
    await db()
  ).$queryRaw<{ serverTimed: boolean }[]>`
    INSERT INTO "Result" (id, "playerId", date, name, won, score, moves, "timeMs", hints, unranked,
      "receivedAt", log, "serverTimed")
    VALUES (${log.id}, ${player.id}, ${date}, ${player.name}, ${won}, ${score}, ${moves}, ${timeMs},
      ${hints}, ${unranked}, ${receivedAt.toISOString()}::timestamp, ${text}, EXISTS (
        SELECT FROM "Start" WHERE "playerId" = ${player.id} AND date = ${date} AND "startedAt"
          BETWEEN ${startedAt(-TIMING_TOLERANCE_MS)}::timestamp
          AND ${startedAt(TIMING_TOLERANCE_MS)}::timestamp))
    ON CONFLICT DO NOTHING RETURNING "serverTimed"`;
  if (!stored) return { row: await sameResult(player, log.id, text), isNew: false };

  forgetPages(date);
  const row = { id: log.id, date, name: player.name, ...outcome, ...stored, unranked, receivedAt };
  return { row, isNew: true };
}

function unrankedReason({ won, moves, timeMs }: Outcome, late: boolean): UnrankedReason | null {
  if (!won) return "not-won";
  if (late) return "late";
  return timeMs < MIN_MS_PER_MOVE * moves ? "too-fast" : null;
}

/** A retry finds what it stored before. Anything else in the way is a conflict. */
async function sameResult(player: Player, id: string, log: string): Promise<ResultRow> {
  const known = await (await db()).result.findUnique({ where: { id } });
  if (!known) {
    const message = "You already have a result for this daily. Later games of it are practice.";
    throw new Refusal(409, "already-played", message);
  }
  if (known.playerId === player.id && known.log === log) return known;
  const cause = known.playerId === player.id ? "with other content" : "by another player";
  throw new Refusal(409, "id-taken", `A game with this id was already sent ${cause}.`);
}
