import { raceLog, type Seat } from "@/lib/api/race";
import { unwrap } from "@/lib/engine/result";
import { type Game, openGame } from "@/lib/game/game";
import type { Action, GameLog } from "@/lib/game/log";
import { db, type Queries } from "@/lib/server/db/client";
import { processWide } from "@/lib/server/processWide";
import { findRace, noSeat, racerOf, raceView, readRaces } from "./view";
import type { StoredRace, StoredRacer } from "./view";

/** Bounds the memory of `replayed`. Each game counts for its actions and a few more. */
const REMEMBERED_ACTIONS = 100_000;
const GAME_OVERHEAD = 20;

/** Games as last stored, least recently played first. Only ever a saving of work. */
const replayed = processWide("races.replayed", () => ({ games: new Map<string, Game>(), size: 0 }));

export async function seatOf(code: string, playerId?: string): Promise<Seat> {
  const client = await db();
  const racer = racerOf(await findRace(client, code), playerId);
  if (!racer) throw noSeat(404);
  return { id: racer.id, actions: await storedActions(client, racer.id) };
}

export interface RaceReplay {
  readonly name: string;
  readonly rank: number;
  readonly log: GameLog;
}

/** A racer's log by its id, once the race is over: until then it would show the others the way. */
export async function findRaceReplay(id: string): Promise<RaceReplay | null> {
  const client = await db();
  const seat = await client.racer.findUnique({ where: { id } });
  const [stored] = (await readRaces(client, seat ? [seat.raceCode] : [])).values();
  const race = stored && raceView(stored);
  const racer = race?.racers.find((each) => each.id === id);
  if (!racer || race?.phase !== "over") return null;

  const actions = await storedActions(client, id);
  if (racer.status === "out-of-time") {
    const limitMs = stored!.endsAt! - stored!.startsAt!;
    actions.push({ at: Math.max(limitMs, actions.at(-1)?.at ?? 0), do: "end" });
  }
  return { name: racer.name, rank: racer.place, log: raceLog(race, id, actions)! };
}

/** The caller holds the lock of a race that has begun. */
export async function gameOf(tx: Queries, race: StoredRace, racer: StoredRacer): Promise<Game> {
  const known = replayed.games.get(racer.id);
  // A log only grows, so one of the same length is the same.
  if (known?.log.actions.length === racer.received) return known;
  const actions = racer.received === 0 ? [] : await storedActions(tx, racer.id);
  return unwrap(openGame(raceLog(raceView(race, race.startsAt!), racer.id, actions)!));
}

/** Only for a game whose actions are committed. */
export function remember(game: Game): void {
  forget(game.log.id);
  if (game.state.status !== "playing") return;
  replayed.games.set(game.log.id, game);
  replayed.size += sizeOf(game);
  for (const id of replayed.games.keys()) {
    if (replayed.size <= REMEMBERED_ACTIONS) break;
    forget(id);
  }
}

function forget(id: string): void {
  const game = replayed.games.get(id);
  if (game) replayed.size -= sizeOf(game);
  replayed.games.delete(id);
}

function sizeOf({ log }: Game): number {
  return log.actions.length + GAME_OVERHEAD;
}

async function storedActions(queries: Queries, racerId: string): Promise<Action[]> {
  const batches = await queries.raceBatch.findMany({
    where: { racerId },
    orderBy: { first: "asc" },
    select: { actions: true },
  });
  return batches.flatMap(({ actions }) => JSON.parse(actions) as Action[]);
}
