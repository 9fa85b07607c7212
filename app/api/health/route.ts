import { isDatabaseReachable } from "@/lib/server/db/client";
import { json } from "@/lib/server/http/answers";
import { unavailable } from "@/lib/server/http/failure";
import { route } from "@/lib/server/http/route";

export const GET = route({}, async () => {
  if (!(await isDatabaseReachable())) throw unavailable();
  return json({ status: "ok" });
});
