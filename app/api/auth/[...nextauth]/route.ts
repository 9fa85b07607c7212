import { answerAuth } from "@/lib/server/accounts/authRoute";
import { route } from "@/lib/server/http/route";

export const GET = route({}, ({ request }) => answerAuth(request));
export const POST = GET;
