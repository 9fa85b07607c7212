import * as z from "zod/mini";
import { gameLogSchema } from "@/lib/game/logSchema";

export const SORTS = ["score", "moves", "time"] as const;
export type Sort = (typeof SORTS)[number];

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 100;
export const HISTOGRAM_STEP = 50;

/** The order and filters of a leaderboard. In a query: `?sort=moves&noHints=true&serverTimed=true`. */
export interface LeaderboardView {
  readonly sort: Sort;
  readonly noHints: boolean;
  readonly serverTimed: boolean;
}

export const DEFAULT_VIEW: LeaderboardView = { sort: "score", noHints: false, serverTimed: false };

const entrySchema = z.object({
  /** No two rows share one, so /me's rank tells which row is the player's own. */
  rank: z.int(),
  name: z.string(),
  score: z.int(),
  moves: z.int(),
  timeMs: z.int(),
  hints: z.int(),
  serverTimed: z.boolean(),
  /** The id for GET /api/replays/{id}. Only once the leaderboard has closed. */
  replay: z.optional(z.string()),
});
export type Entry = z.infer<typeof entrySchema>;

/** GET /api/daily/{date}/leaderboard?sort=&noHints=&serverTimed=&limit=&cursor=. */
export const leaderboardSchema = z.object({
  /** The ranked results that pass the filters. */
  players: z.int(),
  closed: z.boolean(),
  entries: z.array(entrySchema),
  /** The `cursor` of the next page. */
  next: z.nullable(z.string()),
  /** Players with a score from `from` to under `from + HISTOGRAM_STEP`: rising, with no gaps. */
  histogram: z.array(z.object({ from: z.int(), count: z.int() })),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;

/** GET /api/replays/{id}: a ranked game of a closed leaderboard, or a game of a finished race. */
export const replaySchema = z.object({
  name: z.string(),
  date: z.iso.date(),
  rank: z.int(),
  log: gameLogSchema,
});
export type Replay = z.infer<typeof replaySchema>;
