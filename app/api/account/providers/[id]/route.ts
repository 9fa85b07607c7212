import { confirmationSchema } from "@/lib/api/account";
import { confirmOwner } from "@/lib/server/accounts/credentials";
import { detachProvider } from "@/lib/server/accounts/providers";
import { methods } from "@/lib/server/http/methods";
import { route } from "@/lib/server/http/route";

export const { GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS } = methods({
  DELETE: route({ body: confirmationSchema }, async ({ request, param, body }) => {
    const { session } = await confirmOwner(request, body.password);
    await detachProvider(session, param("id"));
    return new Response(null, { status: 204 });
  }),
});
