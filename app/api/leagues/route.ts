import * as z from "zod/mini";
import { leagueNameSchema } from "@/lib/api/league";
import { json } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";
import { currentPlayer, ensurePlayer } from "@/lib/server/identity";
import { createLeague } from "@/lib/server/leagues/changes";
import { leaguesOf, tableDate } from "@/lib/server/leagues/tables";

export const GET = route({ query: z.object({ date: tableDate }) }, async ({ request, query }) => {
  return json(await leaguesOf((await currentPlayer(request))?.id, query.date));
});

export const POST = route({ body: leagueNameSchema }, async ({ request, body }) => {
  return json(await createLeague((await ensurePlayer(request)).id, body.name), 201);
});
