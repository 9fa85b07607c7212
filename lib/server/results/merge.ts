import { now } from "@/lib/server/clock";
import type { Queries } from "@/lib/server/db/client";
import { timestamp } from "@/lib/server/db/sql";
import { showNameOnOpenBoards } from "@/lib/server/names/rename";

/**
 * Gives one player's results and starts to another, inside the caller's transaction. Where both
 * have a result for a day, the earlier stands; on a closed board the later stays listed too.
 * To remove a player's results, delete the player.
 */
export async function moveResults(tx: Queries, fromId: string, toId: string): Promise<void> {
  if (fromId === toId) return;
  // A new result needs a share in its player's row, so none can slip in until this commits.
  await tx.$executeRaw`SELECT FROM "Player" WHERE id IN (${fromId}, ${toId}) ORDER BY id FOR UPDATE`;

  const later = await tx.$queryRaw<{ id: string; closed: boolean }[]>`
    SELECT mine.id, "closesAt" <= ${timestamp(now())} AS closed
    FROM "Result" mine JOIN "Result" other USING (date, spare) JOIN "Daily" USING (date)
    WHERE spare = '' AND mine."playerId" IN (${fromId}, ${toId})
      AND other."playerId" IN (${fromId}, ${toId})
      AND (other."receivedAt", other.id) < (mine."receivedAt", mine.id)`;
  for (const { id, closed } of later) {
    if (closed) await tx.result.updateMany({ where: { id }, data: { spare: id } });
    else await tx.result.deleteMany({ where: { id } });
  }
  await tx.result.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });

  await tx.$executeRaw`
    WITH moved AS (DELETE FROM "Start" WHERE "playerId" = ${fromId} RETURNING date, "startedAt")
    INSERT INTO "Start" ("playerId", date, "startedAt") SELECT ${toId}, date, "startedAt" FROM moved
    ON CONFLICT ("playerId", date)
    DO UPDATE SET "startedAt" = least("Start"."startedAt", excluded."startedAt")`;
  await showNameOnOpenBoards(tx, toId);
}
