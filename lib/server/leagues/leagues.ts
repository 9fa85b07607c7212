import { type League, MAX_LEAGUE_NAME_LENGTH, MAX_LEAGUES, MAX_MEMBERS } from "@/lib/api/league";
import { t } from "@/lib/messages/en/problems";
import { now } from "@/lib/server/clock";
import { type Queries, transaction } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/generated/client";
import { acceptableName } from "@/lib/server/players/names";
import { lockPlayer } from "@/lib/server/players/players";
import { Refusal } from "@/lib/server/refusal";
import { newCode } from "@/lib/server/secrets";

const LONGEST_STANDING_FIRST = [{ joinedAt: "asc" as const }, { id: "asc" as const }];

export const WITH_MEMBERS = {
  members: { orderBy: LONGEST_STANDING_FIRST, include: { player: { select: { name: true } } } },
} satisfies Prisma.LeagueInclude;

export type StoredLeague = Prisma.LeagueGetPayload<{ include: typeof WITH_MEMBERS }>;
type StoredMember = StoredLeague["members"][number];

export async function findLeague(queries: Queries, code: string): Promise<StoredLeague> {
  const league = await queries.league.findUnique({ where: { code }, include: WITH_MEMBERS });
  if (league) return league;
  throw new Refusal(404, "no-league", t.phrase("no-league"));
}

export function memberOf(league: StoredLeague, playerId?: string): StoredMember | undefined {
  return league.members.find((member) => member.playerId === playerId);
}

/** Someone who only holds the link learns the league's name and size, and no more. */
export function leagueView(league: StoredLeague, viewerId?: string): League {
  const { code, name, ownerId } = league;
  const outside = { code, name, size: league.members.length };
  if (!memberOf(league, viewerId)) return { ...outside, role: "invited", members: [] };
  return {
    ...outside,
    role: ownerId === viewerId ? "owner" : "member",
    members: league.members.map(({ id, playerId, player }) => ({
      id,
      name: player.name,
      owner: playerId === ownerId,
      you: playerId === viewerId,
    })),
  };
}

export async function createLeague(playerId: string, rawName: string): Promise<League> {
  const data = { code: newCode(), name: leagueName(rawName), createdAt: now() };
  return transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    const { id, code } = await tx.league.create({ data: { ...data, ownerId: playerId } });
    await addMember(tx, id, playerId);
    return leagueView(await findLeague(tx, code), playerId);
  });
}

export function joinLeague(code: string, playerId: string): Promise<League> {
  return transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    const league = await lockLeague(tx, code);
    if (!memberOf(league, playerId)) await addMember(tx, league.id, playerId);
    return leagueView(await findLeague(tx, code), playerId);
  });
}

export function leaveLeague(code: string, playerId?: string): Promise<void> {
  return transaction(async (tx) => {
    const member = memberOf(await lockLeague(tx, code), playerId);
    if (member) await dropMember(tx, member.id);
  });
}

export function renameLeague(code: string, rawName: string, ownerId?: string): Promise<League> {
  return update(code, { name: leagueName(rawName) }, ownerId);
}

export function replaceLink(code: string, ownerId?: string): Promise<League> {
  return update(code, { code: newCode() }, ownerId);
}

export function removeMember(code: string, memberId: string, ownerId?: string): Promise<void> {
  return transaction(async (tx) => {
    const { members } = await lockAsOwner(tx, code, ownerId);
    if (members.some(({ id }) => id === memberId)) await dropMember(tx, memberId);
  });
}

export function deleteLeague(code: string, ownerId?: string): Promise<void> {
  return transaction(async (tx) => {
    const { id } = await lockAsOwner(tx, code, ownerId);
    await tx.league.delete({ where: { id } });
  });
}

function update(
  code: string,
  data: { name: string } | { code: string },
  ownerId?: string,
): Promise<League> {
  return transaction(async (tx) => {
    const league = await lockAsOwner(tx, code, ownerId);
    await tx.league.update({ where: { id: league.id }, data });
    return leagueView({ ...league, ...data }, ownerId);
  });
}

async function lockLeague(tx: Queries, code: string): Promise<StoredLeague> {
  await tx.$executeRaw`SELECT 1 FROM "League" WHERE code = ${code} FOR UPDATE`;
  return findLeague(tx, code);
}

async function lockAsOwner(tx: Queries, code: string, playerId?: string): Promise<StoredLeague> {
  const league = await lockLeague(tx, code);
  if (league.ownerId === playerId) return league;
  throw new Refusal(403, "not-owner", t.phrase("not-owner"));
}

function leagueName(raw: string): string {
  const name = acceptableName(raw, MAX_LEAGUE_NAME_LENGTH);
  if (!name.ok) throw new Refusal(422, "bad-name", name.fault);
  return name.value;
}

/** For signing in. A league that both are in is left to `leaveAllLeagues`. */
export async function moveLeagues(tx: Queries, fromId: string, toId: string): Promise<void> {
  await lockLeaguesOf(tx, fromId);
  await tx.league.updateMany({ where: { ownerId: fromId }, data: { ownerId: toId } });
  await tx.leagueMember.updateMany({
    where: { playerId: fromId, league: { members: { none: { playerId: toId } } } },
    data: { playerId: toId },
  });
}

export async function leaveAllLeagues(tx: Queries, playerId: string): Promise<void> {
  await lockLeaguesOf(tx, playerId);
  for (const { id } of await tx.leagueMember.findMany({ where: { playerId } })) {
    await dropMember(tx, id);
  }
}

async function lockLeaguesOf(tx: Queries, playerId: string): Promise<void> {
  await tx.$executeRaw`
    SELECT 1 FROM "League"
    WHERE id IN (SELECT "leagueId" FROM "LeagueMember" WHERE "playerId" = ${playerId})
    ORDER BY id FOR UPDATE`;
}

/** The caller holds the player's lock and the league's. */
async function addMember(tx: Queries, leagueId: string, playerId: string): Promise<void> {
  if ((await tx.leagueMember.count({ where: { leagueId } })) >= MAX_MEMBERS) {
    throw new Refusal(409, "league-full", t.phrase("league-full", { limit: MAX_MEMBERS }));
  }
  if ((await tx.leagueMember.count({ where: { playerId } })) >= MAX_LEAGUES) {
    throw new Refusal(
      409,
      "too-many-leagues",
      t.phrase("too-many-leagues", { limit: MAX_LEAGUES }),
    );
  }
  await tx.leagueMember.create({ data: { leagueId, playerId, joinedAt: now() } });
}

/** An owner's league passes to its longest-standing member. It goes with the last one. */
async function dropMember(tx: Queries, id: string): Promise<void> {
  const { leagueId, playerId } = await tx.leagueMember.delete({ where: { id } });
  const heir = await tx.leagueMember.findFirst({
    where: { leagueId },
    orderBy: LONGEST_STANDING_FIRST,
  });
  const owned = { id: leagueId, ownerId: playerId };
  if (heir) await tx.league.updateMany({ where: owned, data: { ownerId: heir.playerId } });
  else await tx.league.delete({ where: { id: leagueId } });
}
