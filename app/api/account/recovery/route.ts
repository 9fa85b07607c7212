import { passwordResetSchema } from "@/lib/api/account";
import { resetPassword } from "@/lib/server/accounts/credentials";
import { json } from "@/lib/server/http/answers";
import { route } from "@/lib/server/http/route";

export const POST = route({ body: passwordResetSchema }, async ({ request, body }) =>
  json(await resetPassword(request, body.recoveryCode, body.newPassword)),
);
