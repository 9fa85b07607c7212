import { accountSettingsSchema } from "@/lib/api/settings";
import { accountQuerySchema, requireSession } from "@/lib/server/accounts/sessions";
import { mergeSettings, settingsOf } from "@/lib/server/accounts/settings";
import { json } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  GET: route({ query: accountQuerySchema }, async ({ request, query }) => {
    const { accountId } = await requireSession(request, query.account);
    return json(await settingsOf(accountId));
  }),

  PATCH: route(
    { query: accountQuerySchema, body: accountSettingsSchema },
    async ({ request, query, body }) => {
      const { accountId } = await requireSession(request, query.account);
      return json(await mergeSettings(accountId, body.settings));
    },
  ),
});
