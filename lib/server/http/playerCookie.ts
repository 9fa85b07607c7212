import { newToken } from "@/lib/server/secrets";
import { isHttps } from "./caller";

export const PLAYER_COOKIE = "faceup_player";

/** The longest that browsers allow. POST /api/player renews it. */
const LIFETIME_SECONDS = 400 * 86_400;
const PATTERN = new RegExp(`(?:^|;)\\s*${PLAYER_COOKIE}=([\\w-]{43})\\s*(?:;|$)`);

const issued = new WeakMap<Request, string>();

export function sentToken(request: Request): string | undefined {
  return PATTERN.exec(request.headers.get("cookie") ?? "")?.[1];
}

/** The token that the request brought, or else the one that its answer will set. */
export function playerToken(request: Request): string {
  const token = sentToken(request) ?? issued.get(request) ?? newToken();
  issued.set(request, token);
  return token;
}

export function setPlayerCookie(
  request: Request,
  response: Response,
  token = playerToken(request),
): Response {
  if (response.headers.get("set-cookie")?.includes(`${PLAYER_COOKIE}=`)) return response;
  const attributes = `Max-Age=${LIFETIME_SECONDS}; Path=/; HttpOnly; SameSite=Lax`;
  const secure = isHttps(request) ? "; Secure" : "";
  response.headers.append("Set-Cookie", `${PLAYER_COOKIE}=${token}; ${attributes}${secure}`);
  return response;
}
