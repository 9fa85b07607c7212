import * as z from "zod/mini";

export const MAX_SETTINGS = 50;
const MAX_TEXT = 60;

const text = z.string().check(z.maxLength(MAX_TEXT, { error: `must be at most ${MAX_TEXT} long` }));

/** The server knows no setting by name, so a newer Faceup's is kept like any other. */
const changeSchema = z.object({
  name: text,
  value: z.union([z.boolean(), z.number(), text], {
    error: "must be true, false, a number or a short text",
  }),
  /** In milliseconds since 1970, or 0 if that is not known. */
  changedAt: z.int().check(z.gte(0)),
});
export type SettingChange = z.infer<typeof changeSchema>;

/** The body of PATCH /api/account/settings?account=, and the answer to that and to a GET. */
export const accountSettingsSchema = z.object({
  settings: z
    .array(changeSchema)
    .check(z.maxLength(MAX_SETTINGS, { error: `must be at most ${MAX_SETTINGS} long` })),
});
export type AccountSettings = z.infer<typeof accountSettingsSchema>;
