import { isDatabaseReachable } from "@/lib/server/db/client";
import { json } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";
import { unavailable } from "@/lib/server/refusal";

export const GET = route({}, async () => {
  if (!(await isDatabaseReachable())) throw unavailable();
  return json({ status: "ok" });
});
