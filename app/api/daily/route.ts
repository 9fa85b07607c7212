import { answerWithDaily } from "@/lib/server/daily/answers";
import { todaysDaily } from "@/lib/server/daily/store";
import { route } from "@/lib/server/http/route";

export const GET = route({}, async ({ request }) => {
  const daily = await todaysDaily();
  return answerWithDaily(request, daily, daily.endsAt);
});
