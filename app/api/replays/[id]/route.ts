import { todaysDaily } from "@/lib/server/daily/dailies";
import { prepare, shared } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";
import { publicReplay } from "@/lib/server/replays";

export const GET = route({}, async ({ request, param }) => {
  const replay = await publicReplay(param("id").toLowerCase());
  return shared(request, prepare(replay), { seconds: 60, until: (await todaysDaily()).endsAt });
});
