import { batchSchema } from "@/lib/api/race";
import { json } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";
import { currentPlayer } from "@/lib/server/players/players";
import { receiveBatch } from "@/lib/server/races/batches";

const options = { body: batchSchema, maxBytes: 50_000, limit: "live" } as const;

export const POST = route(options, async ({ request, param, body }) => {
  return json(await receiveBatch(param("code"), body, (await currentPlayer(request))?.id));
});
