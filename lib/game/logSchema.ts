import * as z from "zod/mini";
import { LAST_DEAL_NUMBER } from "@/lib/engine/deal";
import { type Checked, type Fault, ok, refused } from "@/lib/engine/result";
import { GAME_CELL_COUNTS, MODES, SUIT_COUNTS } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/rules";
import { formatList } from "@/lib/messages/format";
import { type Action, GAME_KINDS, type GameLog, MAX_ACTIONS } from "./log";

/** The most that the database's integer columns hold: over 24 days of play. */
const MAX_CLOCK_MS = 2 ** 31 - 1;
const MAX_BOARD_LENGTH = 1000;

/** zod hands back only a broken rule's words, so each is noted here beside its data. */
const brokenRules = new Map<string, Fault>();

/** `limit` is the largest value allowed, or all of them. */
function must(what: string, limit: number | readonly unknown[] = 0): { error: () => string } {
  const error = (): string => {
    const shown = typeof limit === "number" ? limit : formatList(limit.map(String), "disjunction");
    const broken = refused(t.phrase("must-be", { what, limit: shown }));
    brokenRules.set(broken.error, broken.fault);
    return broken.error;
  };
  return { error };
}

const CLOCK = must("clock", MAX_CLOCK_MS);
export const actionSchema = z.pipe(
  z.object(
    {
      at: z.int(CLOCK).check(z.gte(0, CLOCK), z.lte(MAX_CLOCK_MS, CLOCK)),
      do: z.string(must("text")).check(z.maxLength(8, must("action"))),
      auto: z.optional(z.boolean(must("boolean"))),
      free: z.optional(z.boolean(must("boolean"))),
    },
    must("object"),
  ),
  z.transform(({ auto, free, ...action }): Action => ({
    ...action,
    ...(auto && { auto }),
    ...(free && { free }),
  })),
);

export const levelSchema = z.object(
  {
    mode: z.enum(MODES, must("choice", MODES)),
    cells: z.literal(GAME_CELL_COUNTS, must("choice", GAME_CELL_COUNTS)),
    suits: z.literal(SUIT_COUNTS, must("choice", SUIT_COUNTS)),
  },
  must("object"),
);

const board = z.string().check(z.maxLength(MAX_BOARD_LENGTH, must("board")));
const NUMBER = must("number", LAST_DEAL_NUMBER);
const dealSchema = z.union(
  [
    z.strictObject({ number: z.int().check(z.gte(1, NUMBER), z.lte(LAST_DEAL_NUMBER, NUMBER)) }),
    z.strictObject({ daily: z.iso.date(must("date")), board }),
    z.strictObject({ board }),
  ],
  must("choice", ["{ number }", "{ board }", "{ daily, board }"]),
);

export const gameLogSchema = z.object(
  {
    version: z.literal(1, must("version")),
    // Either case names the same game.
    id: z.pipe(
      z.guid(must("id")),
      z.transform((id) => id.toLowerCase()),
    ),
    kind: z.enum(GAME_KINDS, must("choice", GAME_KINDS)),
    startedAt: z.iso.datetime({ offset: true, ...must("time") }),
    rules: levelSchema,
    deal: dealSchema,
    actions: z.pipe(
      // The length comes first, so that an oversized log is refused unread.
      z
        .array(z.unknown(), must("list"))
        .check(z.maxLength(MAX_ACTIONS, must("short", MAX_ACTIONS))),
      z.array(actionSchema),
    ),
  },
  must("object"),
);

/**
 * Checks a log's shape and drops unknown fields. Only `replay` tells whether it is legal. The faults
 * "unknown-version" and "unknown-kind" mean a newer Faceup's log, not a damaged one.
 */
export function parseLog(json: unknown): Checked<GameLog> {
  const parsed = gameLogSchema.safeParse(json);
  if (parsed.success) return ok(parsed.data);
  const { path, message } = parsed.error.issues[0]!;
  const [field, rule] = [path.join("."), brokenRules.get(message) ?? message];
  if (field === "") return refused(t.phrase("bad-log", { rule }));
  const { version, kind } = json as Record<string, unknown>;
  if (typeof version === "number" && version > 1) {
    return refused(t.phrase("unknown-version", { rule }));
  }
  if (field === "kind" && typeof kind === "string") {
    return refused(t.phrase("unknown-kind", { rule }));
  }
  return refused(t.phrase("bad-log-field", { field, rule }));
}
