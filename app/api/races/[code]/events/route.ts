import * as z from "zod/mini";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";
import { raceStream } from "@/lib/server/races/stream";

const query = z.object({
  progress: z.optional(z.enum(["true", "false"], { error: "must be true or false" })),
});

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  GET: route({ query }, ({ request, param, query }) =>
    raceStream(request, param("code"), query.progress === "true"),
  ),
});
