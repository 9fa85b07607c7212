import { publicReplay } from "@/lib/server/board/replays";
import { todaysDaily } from "@/lib/server/daily/store";
import { prepare, shared } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";

export const GET = route({}, async ({ request, param }) => {
  const replay = await publicReplay(param("id").toLowerCase());
  return shared(request, prepare(replay), { seconds: 60, until: (await todaysDaily()).endsAt });
});
