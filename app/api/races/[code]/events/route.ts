import { route } from "@/lib/server/http/route";
import { raceStream } from "@/lib/server/races/stream";

export const GET = route({}, ({ request, param }) => raceStream(request, param("code")));
