import type { League } from "@/lib/api/league";
import type { Queries } from "@/lib/server/db/client";
import { Refusal } from "@/lib/server/refusal";
import { LONGEST_STANDING_FIRST } from "./membership";

export interface StoredLeague {
  readonly id: string;
  readonly code: string;
  readonly name: string;
  readonly ownerId: string;
  readonly members: readonly StoredMember[];
}

export interface StoredMember {
  readonly id: string;
  readonly playerId: string;
  readonly player: { readonly name: string };
}

export const WITH_MEMBERS = {
  members: { orderBy: LONGEST_STANDING_FIRST, include: { player: { select: { name: true } } } },
};

export async function findLeague(queries: Queries, code: string): Promise<StoredLeague> {
  const league = await queries.league.findUnique({ where: { code }, include: WITH_MEMBERS });
  if (league) return league;
  const message = "No league has this link. Its owner may have replaced the link, or deleted it.";
  throw new Refusal(404, "no-league", message);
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
