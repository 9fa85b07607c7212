import * as z from "zod/mini";
import { db } from "@/lib/server/db/client";
import { json } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { currentPlayer } from "@/lib/server/players/players";
import { cancelRace, setLocked } from "@/lib/server/races/hosting";
import { findRace, raceView } from "@/lib/server/races/races";

const body = z.object({ locked: z.boolean({ error: "must be true or false" }) });

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  GET: route({}, async ({ param }) => {
    return json(raceView(await findRace(await db(), param("code"))));
  }),

  PATCH: route({ body }, async ({ request, param, body }) => {
    return json(await setLocked(param("code"), body.locked, (await currentPlayer(request))?.id));
  }),

  DELETE: route({}, async ({ request, param }) => {
    await cancelRace(param("code"), (await currentPlayer(request))?.id);
    return new Response(null, { status: 204 });
  }),
});
