import * as z from "zod/mini";

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 256;

const providerSchema = z.object({ id: z.string(), name: z.string() });
export type Provider = z.infer<typeof providerSchema>;

const accountSchema = z.object({
  id: z.string(),
  name: z.string(),
  hasPassword: z.boolean(),
  /** The ids of the providers that it signs in through. */
  attached: z.array(z.string()),
  /** The first of those. */
  provider: z.nullable(z.string()),
  /** How many finished games the server holds. */
  games: z.int(),
});
export type Account = z.infer<typeof accountSchema>;

/** GET /api/account: who is signed in, and the providers that the host has switched on. */
export const accountStatusSchema = z.object({
  account: z.nullable(accountSchema),
  providers: z.array(providerSchema),
});
export type AccountStatus = z.infer<typeof accountStatusSchema>;

/** GET /api/auth/session, which also renews it. */
export const sessionSchema = z.nullable(
  z.object({ user: z.object({ id: z.string(), name: z.string() }) }),
);

/** The answer of every route that sets a password or a code. The code is never given again. */
export const recoverySchema = z.object({ name: z.string(), recoveryCode: z.string() });
export type Recovery = z.infer<typeof recoverySchema>;

const text = z.string({ error: "must be text" });

/** POST /api/account, and POST /api/auth/callback/password. */
export const credentialsSchema = z.object({ name: text, password: text });
export type Credentials = z.infer<typeof credentialsSchema>;

/** DELETE /api/account and /api/account/providers/{id}, and POST /api/account/recovery-code. */
export const confirmationSchema = z.object({ password: z.optional(text) });

/** PUT /api/account/password. */
export const passwordChangeSchema = z.extend(confirmationSchema, { newPassword: text });

/** POST /api/account/recovery. */
export const passwordResetSchema = z.object({ recoveryCode: text, newPassword: text });
