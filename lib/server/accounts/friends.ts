import type { Queries } from "@/lib/server/db/client";

/** In a league that both players joined, the earlier joining counts. */
export async function moveLeagues(tx: Queries, from: string, to: string): Promise<void> {
  await tx.league.updateMany({ where: { ownerId: from }, data: { ownerId: to } });
  await tx.$executeRaw`
    DELETE FROM "LeagueMember" later USING "LeagueMember" earlier
    WHERE later."leagueId" = earlier."leagueId"
      AND later."playerId" IN (${from}, ${to}) AND earlier."playerId" IN (${from}, ${to})
      AND (later."joinedAt", later."playerId") > (earlier."joinedAt", earlier."playerId")`;
  await tx.leagueMember.updateMany({ where: { playerId: from }, data: { playerId: to } });
}

/** In a race where both had a seat, the account keeps its own. */
export async function moveRaceSeats(tx: Queries, from: string, to: string): Promise<void> {
  await tx.racer.updateMany({
    where: { playerId: from, race: { racers: { none: { playerId: to } } } },
    data: { playerId: to },
  });
}

/** A league outlives its owner's account: its longest-standing member takes it over. */
export async function handOverLeagues(tx: Queries, ownerId: string): Promise<void> {
  await tx.$executeRaw`
    UPDATE "League" league SET "ownerId" = coalesce((
      SELECT "playerId" FROM "LeagueMember"
      WHERE "leagueId" = league.id AND "playerId" <> ${ownerId}
      ORDER BY "joinedAt", "playerId" LIMIT 1), "ownerId")
    WHERE "ownerId" = ${ownerId}`;
}
