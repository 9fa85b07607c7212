import * as z from "zod/mini";

/** An RFC 9457 problem document: the body of every error answer. */
export const problemSchema = z.object({
  status: z.int(),
  title: z.string(),
  /** The cause, as an English sentence. */
  detail: z.string(),
  /** The cause for programs, such as "already-played". docs/api.md lists them. */
  code: z.string(),
  /** The exact cause, as a code of the catalogue's "problems" section with its values. */
  fault: z.optional(z.object({ code: z.string(), values: z.optional(z.unknown()) })),
  /** For an illegal log: the action at fault, from 0. */
  index: z.optional(z.int()),
});
export type Problem = z.infer<typeof problemSchema>;
