import { json } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { renewShortCode } from "@/lib/server/races/shortCodes";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  POST: route({}, async ({ param }) => json(await renewShortCode(param("code")))),
});
