import * as z from "zod/mini";
import { MAX_LOG_BYTES } from "@/lib/game/log";
import { faultSchema } from "./problem";

/** A page holds this many games at most, and no more bytes of log than the largest game. */
export const PAGE_GAMES = 100;
export const PAGE_BYTES = MAX_LOG_BYTES;

/** Each is a log with its `par` added. They are read one by one, so a bad one holds up no other. */
const gamesSchema = z.array(z.unknown());

/** The body of POST /api/account/games?cursor=&account= */
export const uploadSchema = z.object({
  games: gamesSchema.check(
    z.maxLength(PAGE_GAMES, { error: `must be at most ${PAGE_GAMES} long` }),
  ),
});

export const receiptSchema = z.object({
  added: z.int(),
  known: z.int(),
  /** `index` is the game's place in the request. */
  refused: z.array(
    z.object({ index: z.int(), detail: z.string(), fault: z.optional(faultSchema) }),
  ),
  /** Past the added games, unless another device's games come before them. */
  cursor: z.string(),
});
export type Receipt = z.infer<typeof receiptSchema>;

/** GET /api/account/games?cursor=&account= */
export const gamesPageSchema = z.object({
  games: gamesSchema,
  cursor: z.string(),
  more: z.boolean(),
});
export type GamesPage = z.infer<typeof gamesPageSchema>;
