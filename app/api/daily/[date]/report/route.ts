import { dailyOn, nextMidnight } from "@/lib/server/daily/dailies";
import { prepare, shared } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { storedReport } from "@/lib/server/reports/reports";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  GET: route({}, async ({ request, param }) => {
    const daily = await dailyOn(param("date"));
    const report = prepare(await storedReport(daily));
    return shared(request, report, { seconds: 60, until: await nextMidnight(daily) });
  }),
});
