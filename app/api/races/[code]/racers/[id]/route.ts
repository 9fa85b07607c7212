import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { currentPlayer } from "@/lib/server/players/players";
import { removeRacer } from "@/lib/server/races/hosting";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  DELETE: route({}, async ({ request, param }) => {
    await removeRacer(param("code"), param("id"), (await currentPlayer(request))?.id);
    return new Response(null, { status: 204 });
  }),
});
