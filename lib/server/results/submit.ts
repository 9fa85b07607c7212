import type { UnrankedReason } from "@/lib/api/daily";
import type { Outcome } from "@/lib/game/score";
import { forgetPages } from "@/lib/server/board/cache";
import { now } from "@/lib/server/clock";
import type { StoredDaily } from "@/lib/server/daily/store";
import { db } from "@/lib/server/db/client";
import { rowsFrom, sql, timestamp } from "@/lib/server/db/sql";
import type { Player } from "@/lib/server/identity";
import { Refusal } from "@/lib/server/refusal";
import { insertResult, type NewResult } from "./insert";
import type { ResultRow } from "./own";
import type { VerifiedGame } from "./verify";

const MIN_MS_PER_MOVE = 150;

/** Returns when the server first saw this player start. */
export async function noteStart(player: Player, { date }: StoredDaily): Promise<Date> {
  const [start] = await rowsFrom<{ startedAt: Date }>(sql`
    INSERT INTO "Start" ("playerId", date, "startedAt")
    VALUES (${player.id}, ${date}, ${timestamp(now())})
    ON CONFLICT ("playerId", date) DO UPDATE SET "startedAt" = "Start"."startedAt"
    RETURNING "startedAt"`);
  return start!.startedAt;
}

export async function storeResult(
  player: Player,
  { date, closesAt }: StoredDaily,
  { log, outcome }: VerifiedGame,
): Promise<{ row: ResultRow; isNew: boolean }> {
  const receivedAt = now();
  const unranked = unrankedReason(outcome, receivedAt >= closesAt);
  const owner = { playerId: player.id, name: player.name };
  const result = {
    id: log.id,
    date,
    ...owner,
    ...outcome,
    unranked,
    receivedAt,
    log: JSON.stringify(log),
  };
  const row = await insertResult(result);
  if (!row) return { row: await sameResult(result), isNew: false };
  forgetPages(date);
  return { row, isNew: true };
}

function unrankedReason({ won, moves, timeMs }: Outcome, late: boolean): UnrankedReason | null {
  if (!won) return "not-won";
  if (late) return "late";
  return timeMs < MIN_MS_PER_MOVE * moves ? "too-fast" : null;
}

/** A retry finds what it stored before. Anything else in the way is a conflict. */
async function sameResult({ id, playerId, log }: NewResult): Promise<ResultRow> {
  const known = await (await db()).result.findUnique({ where: { id } });
  if (!known) {
    const message = "You already have a result for this daily. Later games of it are practice.";
    throw new Refusal(409, "already-played", message);
  }
  if (known.playerId === playerId && known.log === log) return known;
  const cause = known.playerId === playerId ? "with other content" : "by another player";
  throw new Refusal(409, "id-taken", `A game with this id was already sent ${cause}.`);
}
