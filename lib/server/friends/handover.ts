import type { Queries } from "@/lib/server/db/client";
import { dropMember, lockLeaguesOf } from "@/lib/server/leagues/membership";
import { dropSeat, lockRaces } from "@/lib/server/races/changes";

/** For signing in. Where both players are in one league or race, the second one's place is kept. */
export async function moveFriends(tx: Queries, fromId: string, toId: string): Promise<void> {
  if (fromId === toId) return;
  await lockLeaguesOf(tx, fromId);
  await tx.league.updateMany({ where: { ownerId: fromId }, data: { ownerId: toId } });
  await tx.leagueMember.updateMany({
    where: { playerId: fromId, league: { members: { none: { playerId: toId } } } },
    data: { playerId: toId },
  });
  await lockRacesOf(tx, fromId);
  await tx.racer.updateMany({
    where: { playerId: fromId, race: { racers: { none: { playerId: toId } } } },
    data: { playerId: toId },
  });
  await removeFriends(tx, fromId);
}

/** For deleting a player. Their leagues pass to another member, and their races go on. */
export async function removeFriends(tx: Queries, playerId: string): Promise<void> {
  await lockLeaguesOf(tx, playerId);
  for (const { id } of await tx.leagueMember.findMany({ where: { playerId } })) {
    await dropMember(tx, id);
  }
  for (const code of await lockRacesOf(tx, playerId)) await dropSeat(tx, code, playerId);
}

async function lockRacesOf(tx: Queries, playerId: string): Promise<string[]> {
  const codes = (await tx.racer.findMany({ where: { playerId } })).map((seat) => seat.raceCode);
  await lockRaces(tx, codes);
  return codes;
}
