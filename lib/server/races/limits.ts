import { t } from "@/lib/messages/en/roomProblems";
import { now } from "@/lib/server/clock";
import type { Queries } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import { fromNow } from "./races";

const HOUR_MS = 3_600_000;

/** A race is open from its lobby until it is over. */
export const MAX_OPEN_RACES = 1000;
export const MAX_RACES_A_PLAYER = 5;
export const LOBBY_LIFE_MS = 24 * HOUR_MS;
/** On a full server, lobbies this old make way. */
export const CROWDED_LOBBY_LIFE_MS = HOUR_MS / 4;

export async function requireRoomForRace(tx: Queries): Promise<void> {
  // One at a time, so that two cannot take the last place.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('faceup new race'))`;
  const isFull = async (): Promise<boolean> =>
    (await tx.race.count({ where: openRaces() })) >= MAX_OPEN_RACES;
  if (!(await isFull())) return;
  const stale = fromNow(-CROWDED_LOBBY_LIFE_MS);
  await tx.race.deleteMany({ where: { startsAt: null, createdAt: { lte: stale } } });
  if (!(await isFull())) return;
  throw new Refusal(429, "server-full", t.phrase("server-full"), {
    headers: { "Retry-After": "60" },
  });
}

export async function requireRoomForPlayer(tx: Queries, playerId: string): Promise<void> {
  if ((await withRoom(tx, [playerId])).length > 0) return;
  const fault = t.phrase("too-many-races", { limit: MAX_RACES_A_PLAYER });
  throw new Refusal(409, "too-many-races", fault);
}

/** Those who may be in one more race. What counts is each that they host, or have yet to finish. */
export async function withRoom(tx: Queries, playerIds: string[]): Promise<string[]> {
  const seats = await tx.racer.findMany({
    where: { playerId: { in: playerIds }, finishedAt: null, race: openRaces() },
    select: { playerId: true, raceCode: true },
  });
  const hosted = await tx.race.findMany({
    where: { hostId: { in: playerIds }, ...openRaces() },
    select: { hostId: true, code: true },
  });
  return playerIds.filter((id) => {
    const codes = new Set([
      ...seats.filter(({ playerId }) => playerId === id).map(({ raceCode }) => raceCode),
      ...hosted.filter(({ hostId }) => hostId === id).map(({ code }) => code),
    ]);
    return codes.size < MAX_RACES_A_PLAYER;
  });
}

function openRaces(): Prisma.RaceWhereInput {
  return { expiresAt: { gt: now() }, OR: [{ endsAt: null }, { endsAt: { gt: now() } }] };
}
