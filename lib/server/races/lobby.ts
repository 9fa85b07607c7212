import {
  COUNTDOWN_MS,
  MAX_RACERS,
  MIN_RACERS,
  type Race,
  RACE_LIFE_MS,
  RACE_LIMIT_MS,
} from "@/lib/api/race";
import type { Level } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/roomProblems";
import { now } from "@/lib/server/clock";
import { winnableBoard } from "@/lib/server/daily/deal";
import { db, type Queries, transaction } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/generated/client";
import { lockPlayer } from "@/lib/server/players/players";
import { Refusal } from "@/lib/server/refusal";
import { newCode } from "@/lib/server/secrets";
import {
  announce,
  dropRacer,
  findRace,
  lockRaces,
  notARacer,
  phaseOf,
  racerOf,
  raceView,
  readRaces,
  rulesOf,
  type StoredRace,
} from "./races";

const LISTED_RACES = 10;
const HOUR_MS = 3_600_000;

/** A race is open from its lobby until it is over. */
export const MAX_OPEN_RACES = 1000;
export const MAX_RACES_A_PLAYER = 5;
export const LOBBY_LIFE_MS = 24 * HOUR_MS;
/** On a full server, lobbies this old make way. */
export const CROWDED_LOBBY_LIFE_MS = HOUR_MS / 4;

type Choice = Pick<Level, "cells" | "suits">;

export function createRace(playerId: string, choice: Choice): Promise<Race> {
  return transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    return raceView(await openLobby(tx, playerId, choice));
  });
}

/** Joining twice changes nothing, but shows the others a new name. */
export function joinRace(code: string, playerId: string): Promise<void> {
  return transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    await admit(tx, await lockRace(tx, code), playerId);
  });
}

export function leaveRace(code: string, playerId?: string): Promise<void> {
  return transaction(async (tx) => {
    const race = await lockRace(tx, code);
    const racer = racerOf(race, playerId);
    if (!racer) return;
    if (phaseOf(race) !== "lobby") {
      throw new Refusal(409, "race-started", t.phrase("too-late-to-leave"));
    }
    await dropRacer(tx, code, racer.playerId);
  });
}

/** Any racer may, so a lobby never waits for whoever made it. Starting twice changes nothing. */
export async function startRace(code: string, playerId?: string): Promise<Race> {
  const lobby = await findRace(await db(), code);
  if (!needsStarting(lobby, playerId)) return raceView(lobby);
  const board = await winnableBoard(rulesOf(lobby));
  return transaction(async (tx) => {
    if (needsStarting(await lockRace(tx, code), playerId)) {
      const times = {
        startsAt: fromNow(COUNTDOWN_MS),
        endsAt: fromNow(COUNTDOWN_MS + RACE_LIMIT_MS),
        expiresAt: fromNow(RACE_LIFE_MS),
      };
      await tx.race.update({ where: { code }, data: { board, ...times } });
      await announce(tx, [code]);
    }
    return raceView(await findRace(tx, code));
  });
}

/** Everyone who asks gets the same lobby. A racer who has finished need not wait for the rest. */
export function rematch(code: string, playerId: string): Promise<Race> {
  return transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    const race = await lockRace(tx, code);
    const racer = racerOf(race, playerId);
    if (!racer) throw notARacer(403);
    if (racer.finishedAt === null && phaseOf(race) !== "over") {
      throw new Refusal(409, "still-racing", t.phrase("still-racing"));
    }
    const codes = race.rematchCode ? [race.rematchCode] : [];
    await lockRaces(tx, codes);
    const [next] = (await readRaces(tx, codes)).values();
    if (next) {
      const hasRoom = phaseOf(next) === "lobby" && next.racers.length < MAX_RACERS;
      if (hasRoom) await admit(tx, next, playerId);
      return raceView(await findRace(tx, next.code));
    }
    const lobby = await openLobby(tx, playerId, race);
    await tx.race.update({ where: { code }, data: { rematchCode: lobby.code } });
    await announce(tx, [code]);
    return raceView(lobby);
  });
}

/** Those still to be played come first, so that all that count against the limit are in sight. */
export async function racesOf(playerId?: string): Promise<Race[]> {
  if (!playerId) return [];
  const client = await db();
  const listed = await client.race.findMany({
    where: { racers: { some: { playerId } }, expiresAt: { gt: now() } },
    orderBy: [{ endsAt: { sort: "desc", nulls: "first" } }, { createdAt: "desc" }],
    select: { code: true },
    take: LISTED_RACES,
  });
  const codes = listed.map(({ code }) => code);
  const races = await readRaces(client, codes);
  return codes.flatMap((code) => races.get(code) ?? []).map((race) => raceView(race));
}

async function openLobby(tx: Queries, playerId: string, choice: Choice): Promise<StoredRace> {
  await requireRoomForRace(tx);
  const [code, { cells, suits }] = [newCode(), choice];
  await tx.race.create({
    data: { code, cells, suits, createdAt: now(), expiresAt: fromNow(LOBBY_LIFE_MS) },
  });
  await admit(tx, await findRace(tx, code), playerId);
  return findRace(tx, code);
}

async function admit(tx: Queries, race: StoredRace, playerId: string): Promise<void> {
  if (!racerOf(race, playerId)) {
    if (phaseOf(race) !== "lobby") {
      throw new Refusal(409, "race-started", t.phrase("too-late-to-join"));
    }
    if (race.racers.length >= MAX_RACERS) {
      throw new Refusal(409, "race-full", t.phrase("race-full", { limit: MAX_RACERS }));
    }
    await requireRoomForRacer(tx, playerId);
    await tx.racer.create({ data: { raceCode: race.code, playerId, joinedAt: now() } });
  }
  await announce(tx, [race.code]);
}

function needsStarting(race: StoredRace, playerId?: string): boolean {
  if (!racerOf(race, playerId)) throw notARacer(403);
  if (phaseOf(race) !== "lobby") return false;
  if (race.racers.length >= MIN_RACERS) return true;
  throw new Refusal(409, "too-few-racers", t.phrase("too-few-racers", { limit: MIN_RACERS }));
}

async function lockRace(tx: Queries, code: string): Promise<StoredRace> {
  await lockRaces(tx, [code]);
  return findRace(tx, code);
}

function fromNow(ms: number): Date {
  return new Date(now().getTime() + ms);
}

async function requireRoomForRace(tx: Queries): Promise<void> {
  // One at a time, so that two cannot take the last place.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('faceup new race'))`;
  const isFull = async (): Promise<boolean> =>
    (await tx.race.count({ where: openRaces() })) >= MAX_OPEN_RACES;
  if (!(await isFull())) return;
  const stale = new Date(now().getTime() - CROWDED_LOBBY_LIFE_MS);
  await tx.race.deleteMany({ where: { startsAt: null, createdAt: { lte: stale } } });
  if (!(await isFull())) return;
  throw new Refusal(429, "server-full", t.phrase("server-full"), {
    headers: { "Retry-After": "60" },
  });
}

async function requireRoomForRacer(tx: Queries, playerId: string): Promise<void> {
  const limit = MAX_RACES_A_PLAYER;
  const open = await tx.racer.count({ where: { playerId, finishedAt: null, race: openRaces() } });
  if (open >= limit)
    throw new Refusal(409, "too-many-races", t.phrase("too-many-races", { limit }));
}

function openRaces(): Prisma.RaceWhereInput {
  return { expiresAt: { gt: now() }, OR: [{ endsAt: null }, { endsAt: { gt: now() } }] };
}
