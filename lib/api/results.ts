import * as z from "zod/mini";

export const MAX_ASKED_DAYS = 30;

const acceptedResultSchema = z.object({
  date: z.iso.date(),
  id: z.string(),
  /** Its log with its `par`, unless the id is among those that the device knows. */
  game: z.optional(z.unknown()),
});
export type AcceptedResult = z.infer<typeof acceptedResultSchema>;

/** GET /api/player/results?dates=&known=&account=: the player's results of those days. */
export const acceptedResultsSchema = z.object({ results: z.array(acceptedResultSchema) });
