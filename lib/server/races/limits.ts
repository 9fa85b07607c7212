import { now } from "@/lib/server/clock";
import { db, type Queries } from "@/lib/server/db/client";
import { Refusal } from "@/lib/server/refusal";

const HOUR_MS = 3_600_000;

/** A race is open from its lobby until it is over. */
export const MAX_OPEN_RACES = 1000;
export const MAX_OPEN_SEATS = 5;
export const LOBBY_LIFE_MS = 24 * HOUR_MS;
/** On a full server, lobbies this old make way. */
export const CROWDED_LOBBY_LIFE_MS = HOUR_MS / 4;
/** From the start. */
export const RACE_LIFE_MS = 7 * 24 * HOUR_MS;

export async function clearOldRaces(): Promise<void> {
  await (await db()).race.deleteMany({ where: { expiresAt: { lte: now() } } });
}

export async function requireRoomForRace(tx: Queries): Promise<void> {
  // One at a time, so that two cannot take the last place.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('faceup new race'))`;
  const isFull = async (): Promise<boolean> =>
    (await tx.race.count({ where: openRaces() })) >= MAX_OPEN_RACES;
  if (!(await isFull())) return;
  const stale = new Date(now().getTime() - CROWDED_LOBBY_LIFE_MS);
  await tx.race.deleteMany({ where: { startsAt: null, createdAt: { lte: stale } } });
  if (!(await isFull())) return;
  throw new Refusal(429, "server-full", "This server has no room for another race just now.", {
    headers: { "Retry-After": "60" },
  });
}

export async function requireRoomForSeat(tx: Queries, playerId: string): Promise<void> {
  const seats = await tx.racer.count({ where: { playerId, finishedAt: null, race: openRaces() } });
  if (seats < MAX_OPEN_SEATS) return;
  const message = `You are in ${MAX_OPEN_SEATS} open races already. Finish or leave one first.`;
  throw new Refusal(409, "too-many-races", message);
}

function openRaces(): { expiresAt: { gt: Date }; OR: { endsAt: { gt: Date } | null }[] } {
  return { expiresAt: { gt: now() }, OR: [{ endsAt: null }, { endsAt: { gt: now() } }] };
}
