import { copiesSchema } from "@/lib/api/inPlay";
import { PAGE_BYTES } from "@/lib/api/sync";
import { swapCopies } from "@/lib/server/accounts/inPlay";
import { accountQuerySchema, requireSession } from "@/lib/server/accounts/sessions";
import { json } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  POST: route(
    {
      query: accountQuerySchema,
      body: copiesSchema,
      maxBytes: PAGE_BYTES,
      // Every table in play sends, and a class of them would use up the allowance for writes.
      limit: "live",
      guard: requireSession,
    },
    async ({ request, query, body }) => {
      const { accountId } = await requireSession(request, query.account);
      return json(await swapCopies(accountId, body));
    },
  ),
});
