import { type Batch, isFinishInTime, type Receipt } from "@/lib/api/race";
import { cardsHome } from "@/lib/engine/position";
import { fail, ok, type Result } from "@/lib/engine/result";
import type { Game } from "@/lib/game/game";
import { t } from "@/lib/messages/en/roomProblems";
import { now } from "@/lib/server/clock";
import { grouped } from "@/lib/server/db/batch";
import { type Queries, transaction } from "@/lib/server/db/client";
import { currentPlayer } from "@/lib/server/players/players";
import { processWide } from "@/lib/server/processWide";
import { Refusal } from "@/lib/server/refusal";
import { applyBatch, gameOf, remember } from "./logs";
import {
  announce,
  endIfFinished,
  lockRaces,
  noSuchRace,
  notARacer,
  notStarted,
  phaseOf,
  racerOf,
  readRaces,
  type StoredRace,
  type StoredRacer,
} from "./races";

interface Arrival {
  readonly request: Request;
  readonly code: string;
  readonly batch: Batch;
  /** By the server's clock, which alone decides the order. */
  readonly at: number;
}

/** What one racer's batches in a group add up to. */
interface Progress {
  readonly race: StoredRace;
  /** The index of the first action that is not stored yet. */
  readonly first: number;
  readonly game: Game;
  readonly at: number;
}

type Reply = Result<Receipt, Refusal>;

const inGroups = processWide("races.batches", () => grouped(receiveGroup));

/** Resolves once the batch is on disk. */
export async function receiveBatch(request: Request, code: string, batch: Batch): Promise<Receipt> {
  const reply = await inGroups({ request, code, batch, at: now().getTime() });
  if (!reply.ok) throw reply.error;
  return reply.value;
}

async function receiveGroup(arrivals: Arrival[]): Promise<Reply[]> {
  const replies: Reply[] = [];
  const progress = new Map<string, Progress>();
  // Asked together, these share a statement.
  const senders = await Promise.all(arrivals.map(({ request }) => currentPlayer(request)));
  await transaction(async (tx) => {
    const codes = [...new Set(arrivals.map(({ code }) => code))];
    await lockRaces(tx, codes);
    const races = await readRaces(tx, codes);
    for (const [index, arrival] of arrivals.entries()) {
      const race = races.get(arrival.code);
      const racer = race && racerOf(race, senders[index]?.id);
      if (racer) replies.push(await receive(tx, race, racer, arrival, progress));
      else replies.push(fail(race ? notARacer(403) : noSuchRace()));
    }
    if (progress.size > 0) await store(tx, [...progress.values()]);
  });
  for (const { game } of progress.values()) remember(game);
  return replies;
}

async function receive(
  tx: Queries,
  race: StoredRace,
  racer: StoredRacer,
  { batch, at }: Arrival,
  progress: Map<string, Progress>,
): Promise<Reply> {
  const phase = phaseOf(race, at);
  if (phase === "lobby" || phase === "countdown") return fail(notStarted());
  const before = progress.get(racer.id)?.game ?? (await gameOf(tx, race, racer));
  const after = applyBatch(before, batch);
  if (!after.ok) return after;

  const received = after.value.log.actions.length;
  if (received > before.log.actions.length) {
    if (phase === "over") return fail(new Refusal(409, "race-over", t.phrase("race-over")));
    progress.set(racer.id, { race, first: racer.received, game: after.value, at });
  }
  return ok({ received });
}

/** One statement for the whole group. Prisma would update each racer by itself. */
async function store(tx: Queries, progress: Progress[]): Promise<void> {
  const rows = progress.map(({ first, game: { log, state }, at }) => ({
    id: log.id,
    first,
    actions: JSON.stringify(log.actions.slice(first)),
    received: log.actions.length,
    home: cardsHome(state.position),
    moves: state.moves,
    finished: isFinishInTime(state) ? new Date(at) : null,
  }));
  await tx.$executeRaw`
    WITH sent AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::text::json) AS sent (
        id text, first int, actions text, received int, home int, moves int, finished timestamp)
    ), kept AS (
      INSERT INTO "RaceBatch" ("racerId", first, actions) SELECT id, first, actions FROM sent
    )
    UPDATE "Racer"
    SET received = sent.received, home = sent.home, moves = sent.moves, "finishedAt" = finished
    FROM sent
    WHERE "Racer".id = sent.id AND "Racer".id = ANY(${rows.map(({ id }) => id)}::text[])`;
  for (const { race, game } of progress) {
    if (isFinishInTime(game.state)) await endIfFinished(tx, race.code);
  }
  await announce(tx, [...new Set(progress.map(({ race }) => race.code))]);
}
