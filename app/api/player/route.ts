import * as z from "zod/mini";
import { forgetPages } from "@/lib/server/board/cache";
import { transaction } from "@/lib/server/db/client";
import { json } from "@/lib/server/http/answers";
import { setPlayerCookie } from "@/lib/server/http/playerCookie";
import { route } from "@/lib/server/http/route";
import { ensurePlayer, requirePlayer } from "@/lib/server/identity";
import { renamePlayer, requireFreeName } from "@/lib/server/names/rename";

export const GET = route({}, async ({ request }) => {
  return json({ name: (await requirePlayer(request)).name });
});

export const POST = route({}, async ({ request }) => {
  const { name } = await ensurePlayer(request);
  return setPlayerCookie(request, json({ name }));
});

export const PATCH = route({ body: z.object({ name: z.string() }) }, async ({ request, body }) => {
  const { id } = await ensurePlayer(request);
  const name = await transaction(async (tx) => {
    const free = await requireFreeName(tx, body.name, id);
    await renamePlayer(tx, id, free);
    return free;
  });
  forgetPages();
  return json({ name });
});
