import * as z from "zod/mini";

/** An RFC 9457 problem document: the body of every error answer. */
export const problemSchema = z.object({
  status: z.int(),
  title: z.string(),
  /** A sentence that names the cause, fit to show to a player. */
  detail: z.string(),
  /** The cause for programs, such as "already-played". docs/api.md lists them. */
  code: z.string(),
  /** For an illegal log: the action at fault, from 0. */
  index: z.optional(z.int()),
});
export type Problem = z.infer<typeof problemSchema>;
