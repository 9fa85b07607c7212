import { confirmationSchema, credentialsSchema } from "@/lib/api/account";
import { accountStatus, deleteAccount, register } from "@/lib/server/accounts/accounts";
import { confirmOwner } from "@/lib/server/accounts/credentials";
import { currentSession } from "@/lib/server/accounts/sessions";
import { json } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";

export const GET = route({}, async ({ request }) =>
  json(await accountStatus(await currentSession(request))),
);

export const POST = route({ body: credentialsSchema }, async ({ request, body }) =>
  json(await register(request, body), 201),
);

export const DELETE = route({ body: confirmationSchema }, async ({ request, body }) => {
  const { account } = await confirmOwner(request, body.password);
  await deleteAccount(account.playerId);
  return new Response(null, { status: 204 });
});
