import { route } from "@/lib/server/http/route";
import { currentPlayer } from "@/lib/server/identity";
import { removeMember } from "@/lib/server/leagues/changes";

export const DELETE = route({}, async ({ request, param }) => {
  await removeMember(param("code"), param("id"), (await currentPlayer(request))?.id);
  return new Response(null, { status: 204 });
});
