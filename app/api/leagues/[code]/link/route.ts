import { json } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";
import { currentPlayer } from "@/lib/server/identity";
import { replaceLink } from "@/lib/server/leagues/changes";

export const POST = route({}, async ({ request, param }) => {
  return json(await replaceLink(param("code"), (await currentPlayer(request))?.id));
});
