import { route } from "@/lib/server/http/route";
import { letBack } from "@/lib/server/leagues/leagues";
import { currentPlayer } from "@/lib/server/players/players";

export const DELETE = route({}, async ({ request, param }) => {
  await letBack(param("code"), param("id"), (await currentPlayer(request))?.id);
  return new Response(null, { status: 204 });
});
