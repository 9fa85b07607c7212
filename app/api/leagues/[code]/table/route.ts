import { json } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { leagueTable, tableQuery } from "@/lib/server/leagues/tables";
import { currentPlayer } from "@/lib/server/players/players";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  GET: route({ query: tableQuery }, async ({ request, param, query }) => {
    return json(await leagueTable(param("code"), (await currentPlayer(request))?.id, query));
  }),
});
