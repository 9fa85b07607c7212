// Attaching a provider to an account that exists, and detaching it.
import { encode, getToken } from "next-auth/jwt";
import { t } from "@/lib/messages/en/accountProblems";
import { type Queries, transaction } from "@/lib/server/db/client";
import { env } from "@/lib/server/env";
import { isHttps } from "@/lib/server/http/origin";
import { Refusal } from "@/lib/server/refusal";
import { digest } from "@/lib/server/secrets";
import { attachedProviders, lockAccount, spellingsOf } from "./accounts";
import { authSecret, type Session } from "./sessions";

/** Who a provider says that the player is. */
export interface Identity {
  readonly issuer: string;
  readonly subject: string;
}

const ATTACH_COOKIE = "faceup_attach";
/** Longer than next-auth's own cookies, so that a late answer fails and is not taken for a sign-in. */
const ATTACH_SECONDS = 3600;

/** An older release made an account for each spelling. Where both exist, the setting's own opens. */
export async function accountOf(
  { oAuthIdentity }: Queries,
  { issuer, subject }: Identity,
): Promise<string | undefined> {
  const found = await oAuthIdentity.findMany({
    where: { issuer: { in: spellingsOf(issuer) }, subject },
    orderBy: { issuer: "asc" },
  });
  return (found.find((each) => each.issuer === issuer) ?? found[0])?.accountId;
}

/** Marks one visit to a provider, by its `state`, as this session's wish to attach it. */
export async function attachCookie(
  request: Request,
  session: Session,
  visit: URL,
): Promise<string> {
  const value = await encode({
    token: { sub: session.id, state: stateOf(visit) },
    secret: await authSecret(),
    salt: ATTACH_COOKIE,
    maxAge: ATTACH_SECONDS,
  });
  const secure = isHttps(request) ? "; Secure" : "";
  return `${ATTACH_COOKIE}=${value}; Max-Age=${ATTACH_SECONDS}; Path=/api/auth; HttpOnly; SameSite=Lax${secure}`;
}

/** The id of the session that asked for this answer of a provider, unless it is a sign-in. */
export async function attachingSession(request: Request): Promise<string | undefined> {
  const token = await getToken({
    req: { headers: { cookie: request.headers.get("cookie") ?? "" } },
    secret: await authSecret(),
    cookieName: ATTACH_COOKIE,
  });
  return token?.state === stateOf(new URL(request.url)) ? token.sub : undefined;
}

function stateOf({ searchParams }: URL): string {
  return digest(searchParams.get("state") ?? "");
}

export function attachIdentity(session: Session, identity: Identity): Promise<Session> {
  const { accountId } = session;
  return transaction(async (tx) => {
    await lockAccount(tx, accountId);
    await requireLiving(tx, session);
    if (!(await accountOf(tx, identity))) {
      const where = { accountId, issuer: { in: spellingsOf(identity.issuer) } };
      if (await tx.oAuthIdentity.count({ where })) {
        throw new Refusal(409, "already-attached", t.phrase("already-attached"));
      }
      await tx.oAuthIdentity.createMany({ data: { ...identity, accountId }, skipDuplicates: true });
    }
    if ((await accountOf(tx, identity)) === accountId) return session;
    throw new Refusal(409, "identity-taken", t.phrase("identity-taken"));
  });
}

/** Shuts out whoever came in that way: other sessions end, as when the password is changed. */
export function detachProvider(session: Session, id: string): Promise<void> {
  const { accountId } = session;
  return transaction(async (tx) => {
    const { passwordHash } = await lockAccount(tx, accountId);
    await requireLiving(tx, session);
    // One that the host has switched off is no way in, and is not among these.
    const attached = await attachedProviders(tx, accountId);
    if (!attached.includes(id)) throw new Refusal(404, "not-attached", t.phrase("not-attached"));
    if (passwordHash === null && attached.length === 1) {
      throw new Refusal(409, "last-way-in", t.phrase("last-way-in"));
    }
    const { issuer } = env().signIn.providers.find((provider) => provider.id === id)!;
    await tx.oAuthIdentity.deleteMany({
      where: { accountId, issuer: { in: spellingsOf(issuer) } },
    });
    await tx.session.deleteMany({ where: { accountId, id: { not: session.id } } });
  });
}

/** A change that came first may have shut this session out. */
async function requireLiving(tx: Queries, { id }: Session): Promise<void> {
  if (await tx.session.count({ where: { id } })) return;
  throw new Refusal(401, "signed-out", t.phrase("signed-out"));
}
