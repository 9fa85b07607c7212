import { type League, MAX_LEAGUE_NAME_LENGTH, MAX_LEAGUES, MAX_MEMBERS } from "@/lib/api/league";
import { t } from "@/lib/messages/en/roomProblems";
import { now } from "@/lib/server/clock";
import { type Queries, type Sql, sql, transaction } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/generated/client";
import { acceptableName } from "@/lib/server/players/names";
import { lockPlayer } from "@/lib/server/players/players";
import { Refusal } from "@/lib/server/refusal";
import { newCode } from "@/lib/server/secrets";

const LONGEST_STANDING_FIRST = [{ joinedAt: "asc" as const }, { id: "asc" as const }];

const WITH_NAME = { player: { select: { name: true } } } as const;

export const WITH_PLAYERS = {
  members: { orderBy: LONGEST_STANDING_FIRST, include: WITH_NAME },
  removals: { orderBy: { removedAt: "desc" }, include: WITH_NAME },
} satisfies Prisma.LeagueInclude;

export type StoredLeague = Prisma.LeagueGetPayload<{ include: typeof WITH_PLAYERS }>;
type StoredMember = StoredLeague["members"][number];

/** A link that was replaced finds the league for its members only. */
export async function findLeague(
  queries: Queries,
  code: string,
  viewerId: string | undefined,
): Promise<StoredLeague> {
  const [found] = await queries.$queryRaw<{ id: string }[]>`${leagueIdOf(code)}`;
  const league =
    found && (await queries.league.findUnique({ where: found, include: WITH_PLAYERS }));
  if (league && (league.code === code || memberOf(league, viewerId))) return league;
  throw new Refusal(404, "no-league", t.phrase("no-league"));
}

/** One statement, so that a link which is being replaced is found in one table or the other. */
function leagueIdOf(code: string): Sql {
  return sql`
    SELECT id FROM "League" WHERE code = ${code}
    UNION ALL SELECT "leagueId" FROM "LeagueFormerLink" WHERE code = ${code}`;
}

export function memberOf(league: StoredLeague, playerId?: string): StoredMember | undefined {
  return league.members.find((member) => member.playerId === playerId);
}

function isRemoved(league: StoredLeague, playerId?: string): boolean {
  return league.removals.some((removal) => removal.playerId === playerId);
}

/** Someone who only holds the link learns the league's name and size, and no more. */
export function leagueView(league: StoredLeague, viewerId?: string): League {
  const { code, name, ownerId } = league;
  const outside = { code, name, size: league.members.length, members: [], removed: [] };
  if (isRemoved(league, viewerId)) return { ...outside, role: "removed" };
  if (!memberOf(league, viewerId)) return { ...outside, role: "invited" };
  const removals = ownerId === viewerId ? league.removals : [];
  return {
    ...outside,
    role: ownerId === viewerId ? "owner" : "member",
    members: league.members.map(({ id, playerId, player }) => ({
      id,
      name: player.name,
      owner: playerId === ownerId,
      you: playerId === viewerId,
    })),
    removed: removals.map(({ id, player }) => ({ id, name: player.name })),
  };
}

export async function createLeague(playerId: string, rawName: string): Promise<League> {
  const data = { code: newCode(), name: leagueName(rawName), createdAt: now() };
  return transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    const { id, code } = await tx.league.create({ data: { ...data, ownerId: playerId } });
    await addMember(tx, id, playerId);
    return leagueView(await findLeague(tx, code, playerId), playerId);
  });
}

export function joinLeague(code: string, playerId: string): Promise<League> {
  return transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    const league = await lockLeague(tx, code, playerId);
    if (isRemoved(league, playerId)) throw new Refusal(403, "removed", t.phrase("removed"));
    if (!memberOf(league, playerId)) await addMember(tx, league.id, playerId);
    return leagueView(await findLeague(tx, code, playerId), playerId);
  });
}

export function leaveLeague(code: string, playerId?: string): Promise<void> {
  return transaction(async (tx) => {
    const member = memberOf(await lockLeague(tx, code, playerId), playerId);
    if (member) await dropMember(tx, member.id);
  });
}

export function renameLeague(code: string, rawName: string, ownerId?: string): Promise<League> {
  const data = { name: leagueName(rawName) };
  return transaction(async (tx) => {
    const league = await lockAsOwner(tx, code, ownerId);
    await tx.league.update({ where: { id: league.id }, data });
    return leagueView({ ...league, ...data }, ownerId);
  });
}

export function replaceLink(code: string, ownerId?: string): Promise<League> {
  const data = { code: newCode() };
  return transaction(async (tx) => {
    const league = await lockAsOwner(tx, code, ownerId);
    await tx.leagueFormerLink.create({ data: { code: league.code, leagueId: league.id } });
    await tx.league.update({ where: { id: league.id }, data });
    return leagueView({ ...league, ...data }, ownerId);
  });
}

/** They stay out until `letBack`. An owner who removes themselves has only left. */
export function removeMember(code: string, id: string, ownerId?: string): Promise<void> {
  return transaction(async (tx) => {
    const member = (await lockAsOwner(tx, code, ownerId)).members.find((each) => each.id === id);
    if (!member) return;
    const { leagueId, playerId } = member;
    if (playerId !== ownerId) {
      await tx.leagueRemoval.create({ data: { id, leagueId, playerId, removedAt: now() } });
    }
    await dropMember(tx, id);
  });
}

/** The link works for them again. Joining is still their own choice. */
export function letBack(code: string, id: string, ownerId?: string): Promise<void> {
  return transaction(async (tx) => {
    const league = await lockAsOwner(tx, code, ownerId);
    await tx.leagueRemoval.deleteMany({ where: { id, leagueId: league.id } });
  });
}

export function deleteLeague(code: string, ownerId?: string): Promise<void> {
  return transaction(async (tx) => {
    const { id } = await lockAsOwner(tx, code, ownerId);
    await tx.league.delete({ where: { id } });
  });
}

async function lockLeague(tx: Queries, code: string, playerId?: string): Promise<StoredLeague> {
  await tx.$executeRaw`SELECT 1 FROM "League" WHERE id IN (${leagueIdOf(code)}) FOR UPDATE`;
  return findLeague(tx, code, playerId);
}

async function lockAsOwner(tx: Queries, code: string, playerId?: string): Promise<StoredLeague> {
  return asOwner(await lockLeague(tx, code, playerId), playerId);
}

export function asOwner(league: StoredLeague, playerId?: string): StoredLeague {
  if (league.ownerId === playerId) return league;
  throw new Refusal(403, "not-owner", t.phrase("not-owner"));
}

function leagueName(raw: string): string {
  const name = acceptableName(raw, MAX_LEAGUE_NAME_LENGTH);
  if (!name.ok) throw new Refusal(422, "bad-name", name.fault);
  return name.value;
}

/**
 * For signing in. Where the account is a member already, or was removed, that stands, and the guest's
 * place is left to `leaveAllLeagues`.
 */
export async function moveLeagues(tx: Queries, fromId: string, toId: string): Promise<void> {
  await lockLeaguesOf(tx, fromId);
  // An owner could let the account back anyway.
  await tx.leagueRemoval.deleteMany({ where: { playerId: toId, league: { ownerId: fromId } } });
  await tx.league.updateMany({ where: { ownerId: fromId }, data: { ownerId: toId } });
  const withoutAccount = { none: { playerId: toId } };
  const move = {
    where: { playerId: fromId, league: { members: withoutAccount, removals: withoutAccount } },
    data: { playerId: toId },
  };
  await tx.leagueMember.updateMany(move);
  await tx.leagueRemoval.updateMany(move);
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
