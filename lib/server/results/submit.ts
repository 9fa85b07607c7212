import type { UnrankedReason } from "@/lib/api/daily";
import type { Fault } from "@/lib/engine/result";
import { sameRules, STANDARD_RULES } from "@/lib/engine/rules";
import { KINDS } from "@/lib/game/kinds";
import { dailyDate, type GameLog, MAX_ACTIONS, startingPosition } from "@/lib/game/log";
import { parseLog } from "@/lib/game/logSchema";
import { replay } from "@/lib/game/replay";
import { type Outcome, outcomeOf } from "@/lib/game/score";
import { t } from "@/lib/messages/en/problems";
import { t as rulesText } from "@/lib/messages/en/rules";
import { formatBoard } from "@/lib/notation/boardText";
import { now } from "@/lib/server/clock";
import type { StoredDaily } from "@/lib/server/daily/dailies";
import { batched } from "@/lib/server/db/batch";
import { db, join, rowsFrom, sql, type Sql, timestamp } from "@/lib/server/db/client";
import { forgetPages } from "@/lib/server/leaderboard/pages";
import type { Player } from "@/lib/server/players/players";
import { Refusal } from "@/lib/server/refusal";
import type { ResultRow } from "./results";

const MIN_MS_PER_MOVE = 150;
const TIMING_TOLERANCE_MS = 5000;

interface VerifiedGame {
  /** With the server's own board text, so that one game always has the same JSON. */
  readonly log: GameLog;
  readonly outcome: Outcome;
}

/** Replays a log on the stored layout. Nothing but its actions is believed. */
export function verifyDailyGame(daily: StoredDaily, json: unknown): VerifiedGame {
  const sent = readLog(json);
  const mismatch = mismatchOf(daily, sent);
  if (mismatch) throw new Refusal(422, "wrong-deal", mismatch);

  const log = { ...sent, deal: { daily: daily.date, board: daily.board } };
  const state = replay(log);
  if (!state.ok) {
    const { index, fault } = state.error;
    throw new Refusal(422, "illegal-log", fault, { fields: { index } });
  }
  if (state.value.status === "playing") {
    throw new Refusal(422, "unfinished-log", t.phrase("unfinished-log"));
  }
  return { log, outcome: outcomeOf(state.value) };
}

function readLog(json: unknown): GameLog {
  const { actions } = (json ?? {}) as { actions?: unknown };
  if (Array.isArray(actions) && actions.length > MAX_ACTIONS) {
    throw new Refusal(413, "too-large", t.phrase("too-many-actions", { limit: MAX_ACTIONS }));
  }
  const log = parseLog(json);
  if (!log.ok) throw new Refusal(400, "bad-log", t.phrase("malformed-log", { cause: log.fault }));
  return log.value;
}

function mismatchOf({ date, board }: StoredDaily, { kind, rules, deal }: GameLog): Fault | null {
  if (!KINDS[kind].ranked) return t.phrase("not-a-daily", { kind });
  if (dailyDate(deal) !== date) return t.phrase("other-daily", { date });
  if (!sameRules(rules, STANDARD_RULES)) {
    const mode = rulesText.phrase("mode", { mode: STANDARD_RULES.mode });
    return t.phrase("other-rules", {
      level: rulesText.phrase("level", { ...STANDARD_RULES, mode }),
    });
  }
  if ("board" in deal && deal.board === board) return null;
  const position = startingPosition(deal, rules);
  if (!position.ok) return t.phrase("invalid-deal", { cause: position.fault });
  return formatBoard(position.value) === board ? null : t.phrase("other-board", { date });
}

/** Returns when the server first saw this player start. */
export async function noteStart(player: Player, { date }: StoredDaily): Promise<Date> {
  const { start } = await db();
  const key = { playerId: player.id, date };
  await start.createMany({ data: { ...key, startedAt: now() }, skipDuplicates: true });
  return (await start.findUniqueOrThrow({ where: { playerId_date: key } })).startedAt;
}

export async function storeResult(
  player: Player,
  { date, closesAt }: StoredDaily,
  { log, outcome }: VerifiedGame,
): Promise<{ row: ResultRow; isNew: boolean }> {
  const receivedAt = now();
  const unranked = unrankedReason(outcome, receivedAt >= closesAt);
  const owner = { playerId: player.id, name: player.name };
  const result = {
    id: log.id,
    date,
    ...owner,
    ...outcome,
    unranked,
    receivedAt,
    log: JSON.stringify(log),
  };
  const row = await insertResult(result);
  if (!row) return { row: await sameResult(result), isNew: false };
  forgetPages(date);
  return { row, isNew: true };
}

function unrankedReason({ won, moves, timeMs }: Outcome, late: boolean): UnrankedReason | null {
  if (!won) return "not-won";
  if (late) return "late";
  return timeMs < MIN_MS_PER_MOVE * moves ? "too-fast" : null;
}

/** A retry finds what it stored before. Anything else in the way is a conflict. */
async function sameResult({ id, playerId, log }: NewResult): Promise<ResultRow> {
  const known = await (await db()).result.findUnique({ where: { id } });
  if (!known) {
    throw new Refusal(409, "already-played", t.phrase("already-played"));
  }
  if (known.playerId === playerId && known.log === log) return known;
  throw new Refusal(
    409,
    "id-taken",
    t.phrase(known.playerId === playerId ? "id-reused" : "id-taken"),
  );
}

interface NewResult extends Omit<ResultRow, "serverTimed"> {
  readonly playerId: string;
  readonly log: string;
}

type Inserted = Pick<NewResult, "id" | "playerId" | "date"> & { readonly serverTimed: boolean };

/**
 * Null when its id, or its player's day, is taken: of any number that race, one is stored. This is
 * the busiest write, so one statement both times each result against its start and stores it.
 */
const insertResult = batched(async (results: NewResult[]): Promise<(ResultRow | null)[]> => {
  // One order of locking, so that two instances' batches cannot deadlock.
  const ordered = results.toSorted((a, b) => a.playerId.localeCompare(b.playerId));
  const inserted = await rowsFrom<Inserted>(sql`
    INSERT INTO "Result" (id, "playerId", date, name, won, score, moves, "timeMs", hints, unranked,
      "receivedAt", log, "serverTimed")
    SELECT sent.*, coalesce((
      SELECT abs(extract(epoch FROM at - "startedAt") * 1000 - ms) <= ${TIMING_TOLERANCE_MS}::int
      FROM "Start" WHERE "playerId" = player AND date = day), false)
    FROM (VALUES ${join(ordered.map(valuesOf))})
      AS sent (id, player, day, name, won, score, moves, ms, hints, unranked, at, log)
    ON CONFLICT DO NOTHING RETURNING id, "playerId", date, "serverTimed"`);

  return results.map((result) => {
    const index = inserted.findIndex(
      ({ id, playerId, date }) =>
        id === result.id && playerId === result.playerId && date === result.date,
    );
    // Of two copies in one batch, only the first is new.
    return index < 0 ? null : { ...result, ...inserted.splice(index, 1)[0]! };
  });
});

function valuesOf(result: NewResult): Sql {
  const { id, playerId, date, name, won, score, moves, timeMs, hints, unranked } = result;
  return sql`(${id}, ${playerId}, ${date}, ${name}, ${won}::boolean, ${score}::int, ${moves}::int,
    ${timeMs}::int, ${hints}::int, ${unranked}, ${timestamp(result.receivedAt)}, ${result.log})`;
}
