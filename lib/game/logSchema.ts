import * as z from "zod/mini";
import { LAST_DEAL_NUMBER } from "@/lib/engine/deal";
import { fail, ok, type Result } from "@/lib/engine/result";
import { GAME_CELL_COUNTS, MODES, SUIT_COUNTS } from "@/lib/engine/rules";
import { type Action, GAME_KINDS, type GameLog, MAX_ACTIONS } from "./log";

/** The most that the database's integer columns hold: over 24 days of play. */
const MAX_CLOCK_MS = 2 ** 31 - 1;
const MAX_BOARD_LENGTH = 1000;

const must = (what: string): { error: string } => ({ error: `must be ${what}` });

const CLOCK = must(`whole milliseconds from 0 to ${MAX_CLOCK_MS}`);
export const actionSchema = z.pipe(
  z.object(
    {
      at: z.int(CLOCK).check(z.gte(0, CLOCK), z.lte(MAX_CLOCK_MS, CLOCK)),
      do: z.string(must("text")).check(z.maxLength(8, must("a move or a command"))),
      auto: z.optional(z.boolean(must("true or false"))),
    },
    must("an object"),
  ),
  z.transform(({ auto, ...action }): Action => (auto ? { ...action, auto } : action)),
);

export const levelSchema = z.object(
  {
    mode: z.enum(MODES, must("classic or arcade")),
    cells: z.literal(GAME_CELL_COUNTS, must("4, 3 or 2")),
    suits: z.literal(SUIT_COUNTS, must("4, 2 or 1")),
  },
  must("an object"),
);

const board = z.string().check(z.maxLength(MAX_BOARD_LENGTH, must("board text")));
const NUMBER = must(`from 1 to ${LAST_DEAL_NUMBER}`);
const dealSchema = z.union(
  [
    z.strictObject({ number: z.int().check(z.gte(1, NUMBER), z.lte(LAST_DEAL_NUMBER, NUMBER)) }),
    z.strictObject({ daily: z.iso.date(must("a date such as 2026-12-25")), board }),
    z.strictObject({ board }),
  ],
  must("{ number }, { board } or { daily, board }"),
);

export const gameLogSchema = z.object(
  {
    version: z.literal(1, must("1; a higher one needs a newer Faceup")),
    id: z.guid(must("a UUID")),
    kind: z.enum(GAME_KINDS, must("practice, daily or race")),
    startedAt: z.iso.datetime({ offset: true, ...must("an ISO 8601 time") }),
    rules: levelSchema,
    deal: dealSchema,
    actions: z.pipe(
      // The length comes first, so that an oversized log is refused unread.
      z
        .array(z.unknown(), must("a list"))
        .check(z.maxLength(MAX_ACTIONS, must(`at most ${MAX_ACTIONS} long`))),
      z.array(actionSchema),
    ),
  },
  must("an object"),
);

/** Checks a log's shape and drops unknown fields. Only `replay` tells whether it is legal. */
export function parseLog(json: unknown): Result<GameLog> {
  const parsed = gameLogSchema.safeParse(json);
  if (parsed.success) return ok(parsed.data);
  const { path, message } = parsed.error.issues[0]!;
  return fail(`${path.length > 0 ? `The log's ${path.join(".")}` : "The log"} ${message}`);
}
