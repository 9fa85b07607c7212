import { json } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";
import { ensurePlayer } from "@/lib/server/players/players";
import { rematch } from "@/lib/server/races/lobby";

export const POST = route({}, async ({ request, param }) => {
  return json(await rematch(param("code"), (await ensurePlayer(request)).id));
});
