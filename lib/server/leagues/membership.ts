import { MAX_LEAGUES, MAX_MEMBERS } from "@/lib/api/league";
import { now } from "@/lib/server/clock";
import type { Queries } from "@/lib/server/db/client";
import { Refusal } from "@/lib/server/refusal";

export const LONGEST_STANDING_FIRST = [{ joinedAt: "asc" as const }, { id: "asc" as const }];

export async function lockLeaguesOf(tx: Queries, playerId: string): Promise<void> {
  await tx.$executeRaw`
    SELECT 1 FROM "League"
    WHERE id IN (SELECT "leagueId" FROM "LeagueMember" WHERE "playerId" = ${playerId})
    ORDER BY id FOR UPDATE`;
}

/** The caller holds the player's lock and the league's. */
export async function addMember(tx: Queries, leagueId: string, playerId: string): Promise<void> {
  if ((await tx.leagueMember.count({ where: { leagueId } })) >= MAX_MEMBERS) {
    throw new Refusal(409, "league-full", `This league is full: it has ${MAX_MEMBERS} members.`);
  }
  if ((await tx.leagueMember.count({ where: { playerId } })) >= MAX_LEAGUES) {
    const message = `A player can be in ${MAX_LEAGUES} leagues at most. Leave one first.`;
    throw new Refusal(409, "too-many-leagues", message);
  }
  await tx.leagueMember.create({ data: { leagueId, playerId, joinedAt: now() } });
}

/** An owner's league passes to its longest-standing member. It goes with the last one. */
export async function dropMember(tx: Queries, id: string): Promise<void> {
  const { leagueId, playerId } = await tx.leagueMember.delete({ where: { id } });
  const heir = await tx.leagueMember.findFirst({
    where: { leagueId },
    orderBy: LONGEST_STANDING_FIRST,
  });
  const owned = { id: leagueId, ownerId: playerId };
  if (heir) await tx.league.updateMany({ where: owned, data: { ownerId: heir.playerId } });
  else await tx.league.delete({ where: { id: leagueId } });
}
