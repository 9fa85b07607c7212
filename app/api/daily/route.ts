import { answerWithDaily, todaysDaily } from "@/lib/server/daily/dailies";
import { route } from "@/lib/server/http/route";

export const GET = route({}, async ({ request }) => {
  const daily = await todaysDaily();
  return answerWithDaily(request, daily, daily.endsAt);
});
