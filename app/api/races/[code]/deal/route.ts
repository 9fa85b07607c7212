import { json } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { currentPlayer } from "@/lib/server/players/players";
import { dealBody, provenChoice } from "@/lib/server/races/dealing";
import { changeDeal, hostView } from "@/lib/server/races/hosting";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  PUT: route({ body: dealBody }, async ({ request, param, body }) => {
    const hostId = (await currentPlayer(request))?.id;
    // Nobody else may set the solver to work.
    await hostView(param("code"), hostId);
    return json(await changeDeal(param("code"), await provenChoice(request, body), hostId));
  }),
});
