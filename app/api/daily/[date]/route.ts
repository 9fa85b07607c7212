import { answerWithDaily, dailyOn, nextMidnight } from "@/lib/server/daily/dailies";
import { route } from "@/lib/server/http/route";

export const GET = route({}, async ({ request, param }) => {
  const daily = await dailyOn(param("date"));
  return answerWithDaily(request, daily, await nextMidnight(daily));
});
