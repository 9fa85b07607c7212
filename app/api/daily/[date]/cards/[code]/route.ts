import { cardPicture, findCard } from "@/lib/server/cards/cards";
import { todaysDaily } from "@/lib/server/daily/dailies";
import { shared } from "@/lib/server/http/answers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  GET: route({}, async ({ request, param }) => {
    const picture = await cardPicture(request, await findCard(param("date"), param("code")));
    return shared(request, picture, { seconds: 60, until: (await todaysDaily()).endsAt });
  }),
});
