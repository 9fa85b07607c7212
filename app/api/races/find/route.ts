import * as z from "zod/mini";
import { json } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { raceByTypedCode } from "@/lib/server/races/shortCodes";

const body = z.object({ code: z.string({ error: "must be text" }) });

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  POST: route({ body }, async ({ request, body }) =>
    json(await raceByTypedCode(request, body.code)),
  ),
});
