import { downloadOf } from "@/lib/server/accounts/download";
import { requireSession } from "@/lib/server/accounts/sessions";
import { route } from "@/lib/server/http/route";

export const GET = route({ limit: "write" }, async ({ request }) =>
  downloadOf((await requireSession(request)).accountId),
);
