import * as z from "zod/mini";
import { HOST_PARTS } from "@/lib/api/race";
import { json } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { currentPlayer, ensurePlayer } from "@/lib/server/players/players";
import { dealBody, provenChoice } from "@/lib/server/races/dealing";
import { createRace, racesOf } from "@/lib/server/races/lobby";

const host = z.nullish(z.enum(HOST_PARTS, { error: "must be plays or watches" }));
const body = z.extend(dealBody, { host });

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  GET: route({}, async ({ request }) => {
    return json({ races: await racesOf((await currentPlayer(request))?.id) });
  }),

  POST: route({ body }, async ({ request, body }) => {
    const choice = await provenChoice(request, body);
    // Whoever chooses the deal is a host.
    const part = body.host ?? (choice.grade || choice.dealNumber ? "plays" : null);
    return json(await createRace((await ensurePlayer(request)).id, choice, part), 201);
  }),
});
