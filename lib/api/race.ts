import * as z from "zod/mini";
import { unwrap } from "@/lib/engine/result";
import { conclusionOf } from "@/lib/game/conclusion";
import { type Game, runCommand } from "@/lib/game/game";
import { GRADES } from "@/lib/game/grade";
import { KINDS } from "@/lib/game/kinds";
import type { Action, GameLog } from "@/lib/game/log";
import { actionSchema, levelSchema } from "@/lib/game/logSchema";
import type { GameState } from "@/lib/game/state";

export const MIN_RACERS = 2;
export const MAX_RACERS = 40;
export const COUNTDOWN_MS = 5000;
export const RACE_LIMIT_MS = KINDS.race.timeLimitMs;
/** From its start until the server clears it away. */
export const RACE_LIFE_MS = 7 * 24 * 3_600_000;
export const MAX_BATCH_ACTIONS = 500;
/** A stream repeats its race this often, so that silence means a dead connection. */
export const HEARTBEAT_MS = 15_000;

export const HOST_PARTS = ["plays", "watches"] as const;

const racerSchema = z.object({
  /** Also the id of this racer's log. */
  id: z.string(),
  name: z.string(),
  status: z.enum(["waiting", "playing", "won", "gave-up", "out-of-time"]),
  /** Cards on the foundations. */
  home: z.int(),
  moves: z.int(),
  /** From the start to the win, by the server's clock. */
  timeMs: z.nullable(z.int()),
  /** As things stand: winners first, and those who gave up last. Racers who are level share one. */
  place: z.int(),
});
export type Racer = z.infer<typeof racerSchema>;

/** GET /api/races/{code}, and each event of /api/races/{code}/events. The same for everybody. */
export const raceSchema = z.object({
  code: z.string(),
  rules: levelSchema,
  phase: z.enum(["lobby", "countdown", "running", "over"]),
  /** The server's clock. */
  now: z.iso.datetime(),
  startsAt: z.nullable(z.iso.datetime()),
  endsAt: z.nullable(z.iso.datetime()),
  /** Board text, once the countdown is over. */
  board: z.nullable(z.string()),
  /** In the order of joining. */
  racers: z.array(racerSchema),
  /** The next race's code, once somebody has asked for one. */
  rematch: z.nullable(z.string()),
  /** Without one, any racer may start it. */
  host: z.nullable(z.object({ name: z.string() })),
  /** What the host asked for: a grade, a numbered deal, or neither. */
  dealing: z.enum(["any", ...GRADES, "number"]),
  /** Which numbered deal it was, once the race is over. */
  deal: z.nullable(z.int()),
  /** Whether the host has shut the lobby to newcomers. */
  locked: z.boolean(),
  /** While it leads here. */
  shortCode: z.nullable(z.string()),
});
export type Race = z.infer<typeof raceSchema>;

/** GET /api/races/{code}/host: what only the host may know. */
export const hostViewSchema = z.object({ deal: z.nullable(z.int()) });
export type HostView = z.infer<typeof hostViewSchema>;

/** GET /api/races: the caller's latest races, newest first. */
export const racesSchema = z.object({ races: z.array(raceSchema) });

/** GET and PUT /api/races/{code}/me: the caller's entry, with their log as the server has it. */
export const raceEntrySchema = z.object({ id: z.string(), actions: z.array(actionSchema) });
export type RaceEntry = z.infer<typeof raceEntrySchema>;

const INDEX = { error: "must be a whole number, from 0" };
const LENGTH = { error: `must be a list of at most ${MAX_BATCH_ACTIONS}` };

/** The body of POST /api/races/{code}/actions. `first` numbers it: its first action's index. */
export const batchSchema = z.object({
  first: z.int(INDEX).check(z.gte(0, INDEX)),
  actions: z.pipe(
    z.array(z.unknown(), LENGTH).check(z.maxLength(MAX_BATCH_ACTIONS, LENGTH)),
    z.array(actionSchema),
  ),
});
export type Batch = z.infer<typeof batchSchema>;

/** Its answer: how many of the log's actions the server has stored. */
export const receiptSchema = z.object({ received: z.int() });
export type Receipt = z.infer<typeof receiptSchema>;

/** A racer's log. Both sides build it, so that only its actions need travel. */
export function raceLog(race: Race, id: string, actions: readonly Action[]): GameLog | null {
  const { rules, board, startsAt } = race;
  if (board === null || startsAt === null) return null;
  return { version: 1, id, kind: "race", startedAt: startsAt, rules, deal: { board }, actions };
}

/** Whether a racer's game was won or given up. One that ran out of time never finishes its race. */
export function isFinishInTime(state: GameState): boolean {
  return ["won", "gave-up"].includes(conclusionOf(state));
}

/** A racer's game as it is once the race is over. */
export function atTimeLimit(game: Game): Game {
  if (game.state.status !== "playing") return game;
  return unwrap(runCommand(game, "end", Math.max(RACE_LIMIT_MS, game.state.timeMs)));
}
