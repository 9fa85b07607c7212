import { type League, MAX_LEAGUE_NAME_LENGTH } from "@/lib/api/league";
import { now } from "@/lib/server/clock";
import { type Queries, transaction } from "@/lib/server/db/client";
import { newLinkCode } from "@/lib/server/friends/linkCode";
import { lockPlayer } from "@/lib/server/friends/playerLock";
import { acceptableName } from "@/lib/server/names/check";
import { Refusal } from "@/lib/server/refusal";
import { addMember, dropMember } from "./membership";
import { findLeague, leagueView, memberOf, type StoredLeague } from "./view";

export async function createLeague(playerId: string, rawName: string): Promise<League> {
  const data = { code: newLinkCode(), name: leagueName(rawName), createdAt: now() };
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
  return update(code, { code: newLinkCode() }, ownerId);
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
  throw new Refusal(403, "not-owner", "Only the league's owner can do that.");
}

function leagueName(raw: string): string {
  const name = acceptableName(raw, MAX_LEAGUE_NAME_LENGTH);
  if (!name.ok) throw new Refusal(422, "bad-name", name.error);
  return name.value;
}
