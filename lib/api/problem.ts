import * as z from "zod/mini";

/** A code of the catalogue's "problems" or "rules" section, with its values. */
export const faultSchema = z.object({ code: z.string(), values: z.optional(z.unknown()) });

/** An RFC 9457 problem document: the body of every error answer. */
export const problemSchema = z.object({
  status: z.int(),
  title: z.string(),
  /** The cause, as an English sentence. */
  detail: z.string(),
  /** The cause for programs, such as "already-played". docs/api.md lists them. */
  code: z.string(),
  /** The exact cause, if it is one that a player can meet. */
  fault: z.optional(faultSchema),
  /** For an illegal log: the action at fault, from 0. */
  index: z.optional(z.int()),
});
export type Problem = z.infer<typeof problemSchema>;
