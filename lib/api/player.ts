import * as z from "zod/mini";

/** In characters as a reader counts them. */
export const MAX_NAME_LENGTH = 24;

/** The answer of GET, POST and PATCH /api/player. */
export const playerSchema = z.object({ name: z.string() });
export type PlayerAnswer = z.infer<typeof playerSchema>;
