import {
  COUNTDOWN_MS,
  type HOST_PARTS,
  MAX_RACERS,
  MIN_RACERS,
  type Race,
  RACE_LIFE_MS,
  RACE_LIMIT_MS,
} from "@/lib/api/race";
import { t } from "@/lib/messages/en/roomProblems";
import { now } from "@/lib/server/clock";
import { db, type Queries, transaction } from "@/lib/server/db/client";
import { lockPlayer } from "@/lib/server/players/players";
import { Refusal } from "@/lib/server/refusal";
import { newCode } from "@/lib/server/secrets";
import { boardFor, isSameChoice } from "./dealing";
import { LOBBY_LIFE_MS, requireRoomForPlayer, requireRoomForRace } from "./limits";
import {
  announce,
  asHost,
  changeRace,
  codesOfRacesOf,
  type DealChoice,
  dropRacer,
  findRace,
  fromNow,
  isHost,
  lockRace,
  notARacer,
  phaseOf,
  racerOf,
  raceView,
  readRaces,
  type StoredRace,
} from "./races";
import { newShortCode } from "./shortCodes";

const LISTED_RACES = 10;

/** With no `part`, the race has no host, and its maker is a racer like any other. */
export function createRace(
  playerId: string,
  choice: DealChoice,
  part: (typeof HOST_PARTS)[number] | null,
): Promise<Race> {
  return transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    const lobby = await openLobby(tx, playerId, { ...choice, hostId: part && playerId });
    if (part !== "watches") await admit(tx, lobby, playerId);
    return raceView(await findRace(tx, lobby.code));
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

/** Its host may, or with no host, any racer. Starting twice changes nothing. */
export async function startRace(code: string, playerId?: string): Promise<Race> {
  const lobby = await findRace(await db(), code);
  if (!needsStarting(lobby, playerId)) return raceView(lobby);
  const board = await boardFor(lobby);
  const started = await transaction(async (tx) => {
    const race = await lockRace(tx, code);
    if (!needsStarting(race, playerId)) return raceView(race);
    // The host chose again while the solver was at work.
    if (!isSameChoice(race, lobby)) return null;
    return changeRace(tx, code, {
      board,
      shortCode: null,
      startsAt: fromNow(COUNTDOWN_MS),
      endsAt: fromNow(COUNTDOWN_MS + RACE_LIMIT_MS),
      expiresAt: fromNow(RACE_LIFE_MS),
    });
  });
  return started ?? startRace(code, playerId);
}

/** Those still to be played come first, so that all that count against the limit are in sight. */
export async function racesOf(playerId?: string): Promise<Race[]> {
  if (!playerId) return [];
  const client = await db();
  const listed = await client.race.findMany({
    where: { code: { in: await codesOfRacesOf(client, playerId) }, expiresAt: { gt: now() } },
    orderBy: [{ endsAt: { sort: "desc", nulls: "first" } }, { createdAt: "desc" }],
    select: { code: true },
    take: LISTED_RACES,
  });
  const codes = listed.map(({ code }) => code);
  const races = await readRaces(client, codes);
  return codes.flatMap((code) => races.get(code) ?? []).map((race) => raceView(race));
}

/** An empty one. The caller holds its maker's lock. */
export async function openLobby(
  tx: Queries,
  makerId: string,
  setup: DealChoice & { hostId: string | null; locked?: boolean },
): Promise<StoredRace> {
  await requireRoomForRace(tx);
  await requireRoomForPlayer(tx, makerId);
  const code = newCode();
  const times = { createdAt: now(), expiresAt: fromNow(LOBBY_LIFE_MS) };
  await tx.race.create({ data: { code, ...setup, ...times, ...(await newShortCode(tx)) } });
  return findRace(tx, code);
}

/** The caller holds the player's lock and the race's. */
export async function admit(tx: Queries, race: StoredRace, playerId: string): Promise<void> {
  if (!racerOf(race, playerId)) {
    const obstacle = obstacleTo(race, playerId);
    if (obstacle) throw obstacle;
    // A host's own race counts already.
    if (!isHost(race, playerId)) await requireRoomForPlayer(tx, playerId);
    await tx.racer.create({ data: { raceCode: race.code, playerId, joinedAt: now() } });
  }
  await announce(tx, [race.code]);
}

/** Why this race has no new seat for this player. */
export function obstacleTo(race: StoredRace, playerId: string): Refusal | null {
  if (phaseOf(race) !== "lobby") {
    return new Refusal(409, "race-started", t.phrase("too-late-to-join"));
  }
  if (race.racers.length >= MAX_RACERS) {
    return new Refusal(409, "race-full", t.phrase("race-full", { limit: MAX_RACERS }));
  }
  if (race.locked && !isHost(race, playerId)) {
    return new Refusal(403, "lobby-locked", t.phrase("lobby-locked"));
  }
  return null;
}

function needsStarting(race: StoredRace, playerId?: string): boolean {
  if (race.host) asHost(race, playerId);
  else if (!racerOf(race, playerId)) throw notARacer(403);
  if (phaseOf(race) !== "lobby") return false;
  if (race.racers.length >= MIN_RACERS) return true;
  throw new Refusal(409, "too-few-racers", t.phrase("too-few-racers", { limit: MIN_RACERS }));
}
