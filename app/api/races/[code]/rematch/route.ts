import { json } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { ensurePlayer } from "@/lib/server/players/players";
import { rematch } from "@/lib/server/races/rematch";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  POST: route({}, async ({ request, param }) => {
    return json(await rematch(param("code"), (await ensurePlayer(request)).id));
  }),
});
