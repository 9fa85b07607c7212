import { PAGE_BYTES, uploadSchema } from "@/lib/api/sync";
import { requireSession } from "@/lib/server/accounts/sessions";
import { receiveGames, sendGames, syncQuerySchema } from "@/lib/server/accounts/sync";
import { json } from "@/lib/server/http/answers";
import { DEFAULT_MAX_BYTES, route } from "@/lib/server/http/route";

export const GET = route({ query: syncQuerySchema }, async ({ request, query }) =>
  json(await sendGames(request, query)),
);

export const POST = route(
  {
    query: syncQuerySchema,
    body: uploadSchema,
    maxBytes: PAGE_BYTES + DEFAULT_MAX_BYTES,
    guard: requireSession,
  },
  async ({ request, query, body }) => json(await receiveGames(request, query, body.games)),
);
