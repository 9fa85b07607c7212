import * as z from "zod/mini";
import { PERIODS } from "@/lib/api/league";
import { json } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";
import { leagueTable, tableDate } from "@/lib/server/leagues/tables";
import { currentPlayer } from "@/lib/server/players/players";

const period = z._default(z.enum(PERIODS, { error: "must be day, week or month" }), "day");
const query = z.object({ period, date: tableDate });

export const GET = route({ query }, async ({ request, param, query }) => {
  return json(await leagueTable(param("code"), (await currentPlayer(request))?.id, query));
});
