import { json } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";
import { joinLeague, leaveLeague } from "@/lib/server/leagues/leagues";
import { currentPlayer, ensurePlayer } from "@/lib/server/players/players";

export const PUT = route({}, async ({ request, param }) => {
  return json(await joinLeague(param("code"), (await ensurePlayer(request)).id));
});

export const DELETE = route({}, async ({ request, param }) => {
  await leaveLeague(param("code"), (await currentPlayer(request))?.id);
  return new Response(null, { status: 204 });
});
