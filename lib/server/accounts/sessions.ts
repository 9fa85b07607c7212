import { getToken } from "next-auth/jwt";
import * as z from "zod/mini";
import { SIGN_IN_COOKIE, signInKey } from "@/lib/api/signInCookie";
import { t } from "@/lib/messages/en/accountProblems";
import { now } from "@/lib/server/clock";
import { batched } from "@/lib/server/db/batch";
import { db, type Queries } from "@/lib/server/db/client";
import { env } from "@/lib/server/env";
import { isHttps } from "@/lib/server/http/origin";
import { Refusal } from "@/lib/server/refusal";
import { digest, newToken } from "@/lib/server/secrets";

/** next-auth's encrypted token, whose subject is the session's id. */
export const SESSION_COOKIE = "faceup_session";

/** From the last visit. It is the longest that browsers keep a cookie. */
export const SESSION_SECONDS = 400 * 86_400;
const RENEW_EVERY_MS = 86_400_000;

export interface Session {
  readonly id: string;
  /** The value of the cookie that pages can read. */
  readonly key: string;
  readonly accountId: string;
  /** The player's name, as others see it. */
  readonly name: string;
  readonly createdAt: Date;
  readonly expiresAt: Date;
}

export async function currentSession(request: Request): Promise<Session | null> {
  const cookie = request.headers.get("cookie") ?? "";
  const key = signInKey(cookie);
  if (key === null) return null;
  const [secret, session] = await Promise.all([authSecret(), findSession(key)]);
  if (!session) return null;
  const token = await getToken({
    req: { headers: { cookie } },
    secret,
    cookieName: SESSION_COOKIE,
  });
  return token?.sub === session.id ? session : null;
}

/** With `account`, only that account's session will do. */
export async function requireSession(request: Request, account?: string): Promise<Session> {
  const session = await currentSession(request);
  if (!session) throw new Refusal(401, "signed-out", t.phrase("signed-out"));
  if (account === undefined || account === session.accountId) return session;
  throw new Refusal(409, "other-account", t.phrase("other-account"));
}

/** The account that a device means: it may have been signed out, or in to another, unawares. */
export const accountQuerySchema = z.object({ account: z.optional(z.string()) });

export async function createSession(tx: Queries, accountId: string): Promise<Session> {
  const key = newToken();
  await tx.session.create({
    data: { id: digest(key), accountId, createdAt: now(), expiresAt: newExpiry() },
  });
  return (await readSessions(tx, [key]))[0]!;
}

export async function renewSession({ id, expiresAt }: Session): Promise<void> {
  if (newExpiry().getTime() - expiresAt.getTime() < RENEW_EVERY_MS) return;
  await (await db()).session.updateMany({ where: { id }, data: { expiresAt: newExpiry() } });
}

export async function endSession({ id }: Session): Promise<void> {
  await (await db()).session.deleteMany({ where: { id } });
}

/** With no session, removes the cookie. */
export function setSignInCookie(request: Request, headers: Headers, session: Session | null): void {
  const value = session ? `${session.key}; Max-Age=${SESSION_SECONDS}` : "; Max-Age=0";
  const secure = isHttps(request) ? "; Secure" : "";
  headers.append("Set-Cookie", `${SIGN_IN_COOKIE}=${value}; Path=/; SameSite=Lax${secure}`);
}

const findSession = batched(async (keys: string[]) => readSessions(await db(), keys));

/** Every request of a signed-in player asks, and an `include` would take three round trips. */
async function readSessions(queries: Queries, keys: string[]): Promise<(Session | null)[]> {
  const ids = keys.map(digest);
  const rows = await queries.$queryRaw<Omit<Session, "key">[]>`
    SELECT session.id, "accountId", player.name, session."createdAt", "expiresAt"
    FROM "Session" session JOIN "Player" player ON player.id = "accountId"
    WHERE session.id = ANY(${ids}::text[])`;
  return keys.map((key, index) => {
    const found = rows.find(({ id }) => id === ids[index]);
    return found && found.expiresAt > now() ? { ...found, key } : null;
  });
}

function newExpiry(): Date {
  return new Date(now().getTime() + SESSION_SECONDS * 1000);
}

/** Signs sessions. Kept in the database, so that all instances agree. */
export async function authSecret(): Promise<string> {
  return env().authSecret || savedSecret();
}

const savedSecret = batched(async (callers: void[]) => {
  const secret = await readOrMakeSecret();
  return callers.map(() => secret);
});

async function readOrMakeSecret(): Promise<string> {
  const [{ setting }, key] = [await db(), "authSecret"];
  const saved = await setting.findUnique({ where: { key } });
  if (saved) return saved.value;
  await setting.createMany({ data: { key, value: newToken() }, skipDuplicates: true });
  return readOrMakeSecret();
}
