import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { tableAsCsv } from "@/lib/server/leagues/download";
import { tableQuery } from "@/lib/server/leagues/tables";
import { currentPlayer } from "@/lib/server/players/players";
import { languageOf } from "@/lib/server/translations";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  GET: route({ query: tableQuery }, async ({ request, param, query }) => {
    return tableAsCsv(
      param("code"),
      (await currentPlayer(request))?.id,
      query,
      languageOf(request),
    );
  }),
});
