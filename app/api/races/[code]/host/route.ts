import { json } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { currentPlayer } from "@/lib/server/players/players";
import { hostView } from "@/lib/server/races/hosting";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  GET: route({}, async ({ request, param }) => {
    return json(await hostView(param("code"), (await currentPlayer(request))?.id));
  }),
});
