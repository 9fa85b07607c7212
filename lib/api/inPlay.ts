import * as z from "zod/mini";
import { addDays } from "@/lib/game/calendar";
import { KINDS } from "@/lib/game/kinds";
import { type GameLog, rankedDate } from "@/lib/game/log";
import { receiptSchema } from "./sync";

/** The most copies that an account holds in play, and the most that it keeps after they gave way. */
export const MAX_IN_PLAY = 40;
export const MAX_GIVEN_WAY = 20;
export const MAX_COPY_ACTIONS = 5000;
/** So many of the longest copies fit in a request. */
export const PAGE_COPIES = 5;
/** A daily that is left unfinished stays in its slot for good, and would fill the account. */
export const DAILY_FOLLOWS_DAYS = 7;

/** Whether it is a game that follows its player at the time `now`. A race has its referee. */
export function followsAccount(log: GameLog, now: number): boolean {
  const date = rankedDate(log);
  return log.actions.length > 0 && KINDS[log.kind].pause && !(date && isBygone(date, now));
}

export function isBygone(date: string, now: number): boolean {
  return date < addDays(new Date(now).toISOString().slice(0, 10), -DAILY_FOLLOWS_DAYS);
}

const atMost = (limit: number): ReturnType<typeof z.maxLength> =>
  z.maxLength(limit, { error: `must be at most ${limit} long` });

/** The body of POST /api/account/in-play?account= */
export const copiesSchema = z.object({
  /** Each is read by itself, so a bad one holds up no other. */
  copies: z.array(z.unknown()).check(atMost(PAGE_COPIES)),
  /** The tags of the copies that the device has. */
  known: z.array(z.string()).check(atMost(MAX_IN_PLAY + MAX_GIVEN_WAY)),
});
export type Copies = z.infer<typeof copiesSchema>;

/** Its answer: all that the account now holds. A known tag comes without its copy. */
export const heldCopiesSchema = z.object({
  held: z.array(z.object({ tag: z.string(), copy: z.optional(z.unknown()) })),
  refused: receiptSchema.shape.refused,
});
export type HeldCopies = z.infer<typeof heldCopiesSchema>;
