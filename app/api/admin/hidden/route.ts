import { json } from "@/lib/server/http/answers";
import { requireAdmin } from "@/lib/server/http/caller";
import { route } from "@/lib/server/http/route";
import { listHidden } from "@/lib/server/moderation";

export const GET = route({ guard: requireAdmin }, async () => json(await listHidden()));
