import { newRaceSchema } from "@/lib/api/race";
import { json } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";
import { currentPlayer, ensurePlayer } from "@/lib/server/players/players";
import { createRace, racesOf } from "@/lib/server/races/lobby";

export const GET = route({}, async ({ request }) => {
  return json({ races: await racesOf((await currentPlayer(request))?.id) });
});

export const POST = route({ body: newRaceSchema }, async ({ request, body }) => {
  return json(await createRace((await ensurePlayer(request)).id, body), 201);
});
