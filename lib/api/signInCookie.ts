/**
 * A session needs this cookie as well as next-auth's HttpOnly one, and it opens nothing alone.
 * Pages can read it, so they know without asking whether to sync, and can sign out offline.
 */
export const SIGN_IN_COOKIE = "faceup_signed_in";

export function signInKey(cookies: string): string | null {
  return new RegExp(`(?:^|;)\\s*${SIGN_IN_COOKIE}=([\\w-]+)`).exec(cookies)?.[1] ?? null;
}
