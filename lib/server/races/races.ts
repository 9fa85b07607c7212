import type { Race, Racer } from "@/lib/api/race";
import type { Level } from "@/lib/engine/rules";
import type { Grade } from "@/lib/game/grade";
import { t } from "@/lib/messages/en/roomProblems";
import { now } from "@/lib/server/clock";
import { type Queries, timestamp } from "@/lib/server/db/client";
import { publish } from "@/lib/server/db/subscriptions";
import type { Prisma } from "@/lib/server/generated/client";
import { type Merit, placesOf } from "@/lib/server/leaderboard/ranking";
import { Refusal } from "@/lib/server/refusal";

const ALL_CARDS = 52;

/** Its messages are the codes of races that changed, with spaces between. */
export const RACES_TOPIC = "races";

/** What is to be dealt. At most one of the last two is set. */
export interface DealChoice extends Pick<Level, "cells" | "suits"> {
  readonly grade: Grade | null;
  readonly dealNumber: number | null;
}

/** Times are milliseconds since 1970. */
export interface StoredRace extends DealChoice {
  readonly code: string;
  readonly board: string | null;
  readonly startsAt: number | null;
  readonly endsAt: number | null;
  readonly rematchCode: string | null;
  readonly host: { readonly id: string; readonly name: string } | null;
  readonly locked: boolean;
  /** Null unless it leads here now. */
  readonly shortCode: string | null;
  readonly racers: StoredRacer[];
}

export interface StoredRacer {
  readonly id: string;
  readonly playerId: string;
  readonly name: string;
  readonly received: number;
  readonly home: number;
  readonly moves: number;
  readonly finishedAt: number | null;
}

/** Every move of every race comes through here, so it is one statement where Prisma would make three. */
export async function readRaces(
  queries: Queries,
  codes: readonly string[],
): Promise<Map<string, StoredRace>> {
  const rows = await queries.$queryRaw<{ race: string }[]>`
    SELECT json_build_object(
      'code', code, 'cells', cells, 'suits', suits, 'board', board, 'rematchCode', "rematchCode",
      'grade', grade, 'dealNumber', "dealNumber", 'locked', locked,
      'shortCode', CASE WHEN NOT locked AND "shortCodeUntil" > ${timestamp(now())} THEN "shortCode" END,
      'host', (SELECT json_build_object('id', id, 'name', name) FROM "Player" WHERE id = "hostId"),
      'startsAt', extract(epoch FROM "startsAt") * 1000,
      'endsAt', extract(epoch FROM "endsAt") * 1000,
      'racers', (
        SELECT coalesce(json_agg(json_build_object(
          'id', id, 'playerId', "playerId", 'received', received, 'home', home, 'moves', moves,
          'name', (SELECT name FROM "Player" WHERE "Player".id = "playerId"),
          'finishedAt', extract(epoch FROM "finishedAt") * 1000
        ) ORDER BY "joinedAt", id), '[]')
        FROM "Racer" WHERE "raceCode" = code
      )
    )::text AS race
    FROM "Race"
    WHERE code = ANY(${codes}::text[]) AND "expiresAt" > ${timestamp(now())}`;
  const races = rows.map(({ race }) => JSON.parse(race) as StoredRace);
  return new Map(races.map((race) => [race.code, race]));
}

export async function findRace(queries: Queries, code: string): Promise<StoredRace> {
  const race = (await readRaces(queries, [code])).get(code);
  if (!race) throw noSuchRace();
  return race;
}

export async function lockRace(tx: Queries, code: string): Promise<StoredRace> {
  await lockRaces(tx, [code]);
  return findRace(tx, code);
}

export function noSuchRace(): Refusal {
  return new Refusal(404, "no-race", t.phrase("no-race"));
}

export function notARacer(status: 403 | 404): Refusal {
  return new Refusal(status, "no-seat", t.phrase("not-a-racer"));
}

export function notStarted(): Refusal {
  return new Refusal(409, "race-not-started", t.phrase("race-not-started"));
}

export function racerOf(race: StoredRace, playerId?: string): StoredRacer | undefined {
  return race.racers.find((racer) => racer.playerId === playerId);
}

export function isHost({ host }: StoredRace, playerId?: string): boolean {
  return host !== null && host.id === playerId;
}

export function asHost(race: StoredRace, playerId?: string): StoredRace {
  if (isHost(race, playerId)) return race;
  throw new Refusal(403, "not-host", t.phrase("not-host"));
}

export function rulesOf({ cells, suits }: DealChoice): Level {
  return { mode: "classic", cells, suits };
}

/** No timer moves a race on, so no restart or lost instance can stall one. */
export function phaseOf({ startsAt, endsAt }: StoredRace, at = now().getTime()): Race["phase"] {
  if (startsAt === null || endsAt === null) return "lobby";
  return at < startsAt ? "countdown" : at < endsAt ? "running" : "over";
}

export function raceView(race: StoredRace, at = now().getTime()): Race {
  const phase = phaseOf(race, at);
  const begun = phase === "running" || phase === "over";
  const racers = race.racers.map((racer): Omit<Racer, "place"> => {
    const { id, name, home, moves, finishedAt } = racer;
    const status = begun ? statusOf(racer, phase) : "waiting";
    const timeMs = status === "won" ? finishedAt! - race.startsAt! : null;
    return { id, name, status, home, moves, timeMs };
  });
  const places = placesOf(racers.map(meritOf));
  return {
    code: race.code,
    rules: rulesOf(race),
    phase,
    now: new Date(at).toISOString(),
    startsAt: isoOrNull(race.startsAt),
    endsAt: isoOrNull(race.endsAt),
    board: begun ? race.board : null,
    racers: racers.map((racer, index) => ({ ...racer, place: places[index]! })),
    rematch: race.rematchCode,
    host: race.host && { name: race.host.name },
    dealing: race.dealNumber === null ? (race.grade ?? "any") : "number",
    // Until then, a racer could look its solution up.
    deal: phase === "over" ? race.dealNumber : null,
    locked: race.locked,
    shortCode: race.shortCode,
  };
}

/** Winners by their time, then those who played on, then those who gave up. */
function meritOf({ status, timeMs, home, moves }: Omit<Racer, "place">): Merit {
  return [timeMs ?? Infinity, Number(status === "gave-up"), -home, moves];
}

function statusOf({ home, finishedAt }: StoredRacer, phase: Race["phase"]): Racer["status"] {
  if (finishedAt !== null) return home === ALL_CARDS ? "won" : "gave-up";
  return phase === "over" ? "out-of-time" : "playing";
}

export function fromNow(ms: number): Date {
  return new Date(now().getTime() + ms);
}

function isoOrNull(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}

/** Always in one order, so that two instances cannot wait for each other. */
export async function lockRaces(tx: Queries, codes: readonly string[]): Promise<void> {
  await tx.$executeRaw`
    SELECT 1 FROM "Race" WHERE code = ANY(${codes}::text[]) ORDER BY code FOR NO KEY UPDATE`;
}

export function announce(tx: Queries, codes: readonly string[]): Promise<void> {
  return publish(tx, RACES_TOPIC, codes.join(" "));
}

/** The caller holds the race's lock. */
export async function changeRace(
  tx: Queries,
  code: string,
  data: Prisma.RaceUncheckedUpdateInput,
): Promise<Race> {
  await tx.race.update({ where: { code }, data });
  await announce(tx, [code]);
  return raceView(await findRace(tx, code));
}

/** Ends the race if nobody is left playing. */
export async function endIfFinished(tx: Queries, code: string): Promise<void> {
  const moment = now();
  await tx.race.updateMany({
    where: { code, endsAt: { gt: moment }, racers: { none: { finishedAt: null } } },
    data: { endsAt: moment },
  });
}

/** The caller holds the race's lock. A race goes with the last of its racers and its host. */
export async function dropRacer(tx: Queries, code: string, playerId: string): Promise<void> {
  await tx.racer.deleteMany({ where: { raceCode: code, playerId } });
  await tx.race.deleteMany({ where: { code, hostId: null, racers: { none: {} } } });
  await endIfFinished(tx, code);
  await announce(tx, [code]);
}

/** For signing in. A race that both are in is left to `leaveAllRaces`. */
export async function moveRaces(tx: Queries, fromId: string, toId: string): Promise<void> {
  await lockRacesOf(tx, fromId);
  await tx.race.updateMany({ where: { hostId: fromId }, data: { hostId: toId } });
  await tx.racer.updateMany({
    where: { playerId: fromId, race: { racers: { none: { playerId: toId } } } },
    data: { playerId: toId },
  });
}

/** A race that they hosted goes on as one without a host. */
export async function leaveAllRaces(tx: Queries, playerId: string): Promise<void> {
  const codes = await lockRacesOf(tx, playerId);
  await tx.race.updateMany({ where: { hostId: playerId }, data: { hostId: null, locked: false } });
  for (const code of codes) await dropRacer(tx, code, playerId);
}

async function lockRacesOf(tx: Queries, playerId: string): Promise<string[]> {
  const codes = await codesOfRacesOf(tx, playerId);
  await lockRaces(tx, codes);
  return codes;
}

/** Those that a player is in, or hosts. Asked as one condition, it would read every race. */
export async function codesOfRacesOf(queries: Queries, playerId: string): Promise<string[]> {
  const races = await queries.$queryRaw<{ code: string }[]>`
    SELECT code FROM "Race" WHERE "hostId" = ${playerId}
    UNION SELECT "raceCode" FROM "Racer" WHERE "playerId" = ${playerId}`;
  return races.map(({ code }) => code);
}
