import { LRUCache } from "lru-cache";
import { atTimeLimit, type Batch, type RaceEntry, raceLog } from "@/lib/api/race";
import {
  type Checked,
  fail,
  type Fault,
  ok,
  refused,
  type Result,
  unwrap,
} from "@/lib/engine/result";
import { type Game, openGame } from "@/lib/game/game";
import { type Action, type GameLog, MAX_ACTIONS } from "@/lib/game/log";
import { applyAction, type GameState } from "@/lib/game/state";
import { t } from "@/lib/messages/en/roomProblems";
import { db, type Queries } from "@/lib/server/db/client";
import { processWide } from "@/lib/server/processWide";
import { Refusal } from "@/lib/server/refusal";
import {
  findRace,
  notARacer,
  racerOf,
  raceView,
  readRaces,
  type StoredRace,
  type StoredRacer,
} from "./races";

/** Bounds the memory of `replayed`. Each game counts for its actions and a few more. */
const REMEMBERED_ACTIONS = 100_000;
const GAME_OVERHEAD = 20;

/** Games as last stored, by their ids. Only ever a saving of work. */
const replayed = processWide(
  "races.replayed",
  () =>
    new LRUCache<string, Game>({
      maxSize: REMEMBERED_ACTIONS,
      sizeCalculation: ({ log }) => log.actions.length + GAME_OVERHEAD,
    }),
);

export async function entryOf(code: string, playerId?: string): Promise<RaceEntry> {
  const client = await db();
  const racer = racerOf(await findRace(client, code), playerId);
  if (!racer) throw notARacer(404);
  return { id: racer.id, actions: await storedActions(client, racer.id) };
}

interface RaceReplay {
  readonly name: string;
  readonly rank: number;
  readonly log: GameLog;
}

/** A racer's log by its id, once the race is over: until then it would show the others the way. */
export async function findRaceReplay(id: string): Promise<RaceReplay | null> {
  const client = await db();
  const entry = await client.racer.findUnique({ where: { id } });
  const [stored] = (await readRaces(client, entry ? [entry.raceCode] : [])).values();
  const race = stored && raceView(stored);
  const racer = race?.racers.find((each) => each.id === id);
  if (!racer || race?.phase !== "over") return null;

  const game = unwrap(openGame(raceLog(race, id, await storedActions(client, id))!));
  return { name: racer.name, rank: racer.place, log: atTimeLimit(game).log };
}

/** A device may have finished a race that never heard of it. Once that is over, its own log stands. */
export async function asRefereed(log: GameLog): Promise<GameLog> {
  return (log.kind === "race" && (await findRaceReplay(log.id))?.log) || log;
}

/** The caller holds the lock of a race that has begun. */
export async function gameOf(tx: Queries, race: StoredRace, racer: StoredRacer): Promise<Game> {
  const known = replayed.get(racer.id);
  // A log only grows, so one of the same length is the same.
  if (known?.log.actions.length === racer.received) return known;
  const actions = racer.received === 0 ? [] : await storedActions(tx, racer.id);
  return unwrap(openGame(raceLog(raceView(race, race.startsAt!), racer.id, actions)!));
}

/** Only for a game whose actions are committed. */
export function remember(game: Game): void {
  if (game.state.status === "playing") replayed.set(game.log.id, game);
  else replayed.delete(game.log.id);
}

async function storedActions(queries: Queries, racerId: string): Promise<Action[]> {
  const batches = await queries.raceBatch.findMany({
    where: { racerId },
    orderBy: { first: "asc" },
    select: { actions: true },
  });
  return batches.flatMap(({ actions }) => JSON.parse(actions) as Action[]);
}

/** The game after a batch, which is taken whole or not at all. Actions sent before are passed over. */
export function applyBatch(game: Game, { first, actions }: Batch): Result<Game, Refusal> {
  const known = game.log.actions;
  const received = known.length;
  const refuse = (
    status: number,
    code: string,
    fault: Fault,
    index?: number,
  ): Result<never, Refusal> =>
    fail(new Refusal(status, code, fault, { fields: { index, received } }));

  if (first > received) {
    return refuse(409, "missing-actions", t.phrase("missing-actions", { first, received }));
  }
  let { state } = game;
  for (const [offset, action] of actions.entries()) {
    const index = first + offset;
    const earlier = known[index];
    if (earlier) {
      if (isSame(action, earlier)) continue;
      return refuse(409, "log-differs", t.phrase("log-differs", { index }), index);
    }
    const next = applyInRace(state, action, index);
    if (!next.ok) {
      const values = { index, action: action.do, cause: next.fault };
      return refuse(422, "illegal-log", t.phrase("illegal-in-race", values), index);
    }
    state = next.value;
  }
  const fresh = actions.slice(received - first);
  return ok({ log: { ...game.log, actions: [...known, ...fresh] }, state });
}

function applyInRace(state: GameState, action: Action, index: number): Checked<GameState> {
  // The last place is kept for "end", so that a full log can still be finished.
  if (index >= MAX_ACTIONS - 1 && action.do !== "end") {
    return refused(t.phrase("race-log-full", { limit: MAX_ACTIONS }), t);
  }
  return applyAction(state, action);
}

function isSame(a: Action, b: Action): boolean {
  return a.at === b.at && a.do === b.do && a.auto === b.auto;
}
