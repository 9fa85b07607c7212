import NextAuth, { customFetch, type NextAuthConfig } from "next-auth";
import type { Provider } from "next-auth/providers";
import Password from "next-auth/providers/credentials";
import GitHub from "next-auth/providers/github";
import type { NextRequest } from "next/server";
import { credentialsSchema } from "@/lib/api/account";
import { env, type ProviderSettings } from "@/lib/server/env";
import { isHttps, publicOrigin } from "@/lib/server/http/origin";
import { checked } from "@/lib/server/http/input";
import { attachIdentity } from "./providers";
import { authSecret, type Session, SESSION_COOKIE, SESSION_SECONDS } from "./sessions";
import { signInWithPassword, signInWithProvider } from "./signIn";

export interface AuthOutcome {
  readonly response: Response;
  /** The browser's session: a new one if it has just signed in. */
  session: Session | null;
  /** next-auth answers every failure with a redirect, and tells only its logger the cause. */
  failure?: Error;
}

/**
 * Hands one request to next-auth, which keeps the cookies and speaks OAuth. A provider's answer is
 * attached to the account of `session`, or with none, signs in.
 */
export async function runNextAuth(
  request: Request,
  session: Session | null,
  fields?: object,
): Promise<AuthOutcome> {
  const state: Omit<AuthOutcome, "response"> = { session };
  const { handlers } = NextAuth(await configFor(request, state));
  const response = await handlers.GET(asAddressed(request, fields));
  return { ...state, response };
}

async function configFor(
  request: Request,
  state: Omit<AuthOutcome, "response">,
): Promise<NextAuthConfig> {
  const { providers } = env().signIn;
  const password = Password({
    id: "password",
    name: "Name and password",
    async authorize(fields) {
      state.session = await signInWithPassword(request, checked(credentialsSchema, fields, "body"));
      return { id: state.session.accountId };
    },
  });
  return {
    basePath: "/api/auth",
    secret: await authSecret(),
    trustHost: true,
    useSecureCookies: isHttps(request),
    // Cookies ignore ports, so the usual names would clash with another app on the same machine.
    cookies: { sessionToken: { name: SESSION_COOKIE }, callbackUrl: { name: "faceup_return" } },
    session: { strategy: "jwt", maxAge: SESSION_SECONDS },
    providers: [password, ...providers.map(outsideProvider)],
    logger: { error: (error) => (state.failure ??= error) },
    callbacks: {
      async jwt({ account }) {
        const issuer = providers.find(({ id }) => id === account?.provider)?.issuer;
        if (account && issuer) {
          const identity = { issuer, subject: account.providerAccountId };
          state.session = await (state.session
            ? attachIdentity(state.session, identity)
            : signInWithProvider(request, identity));
        }
        return state.session && { sub: state.session.id };
      },
      session: ({ session: { expires } }) => ({
        user: { id: state.session?.accountId, name: state.session?.name },
        expires,
      }),
    },
  };
}

/** A provider must send the player back to the address that they came from. */
function asAddressed(request: Request, fields?: object): NextRequest {
  const headers = new Headers(request.headers);
  const { pathname, search } = new URL(request.url);
  const method = fields ? "POST" : "GET";
  // Only a provider's answer needs its query. Elsewhere one could change what a provider is asked.
  const isProviderAnswer = method === "GET" && pathname.includes("/callback/");
  const nextUrl = new URL(`${publicOrigin(request)}${pathname}${isProviderAnswer ? search : ""}`);
  headers.set("Content-Type", "application/json");
  headers.set("X-Auth-Return-Redirect", "1");
  const init = { method, headers, body: fields && JSON.stringify(fields) };
  return Object.assign(new Request(nextUrl, init), { nextUrl }) as unknown as NextRequest;
}

const TIMEOUT_MS = 10_000;

/** Only an identifier is wanted. Google gives none without "profile" or "email", which go unread. */
const SCOPES = { github: "", google: "openid profile", oidc: "openid" };

function outsideProvider(settings: ProviderSettings): Provider {
  const patient: typeof fetch = (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  const common = { ...settings, [customFetch]: patient };
  const authorization = { params: { scope: SCOPES[settings.id] } };
  return settings.id === "github"
    ? GitHub({ ...common, checks: ["pkce", "state"], authorization })
    : { ...common, type: "oidc", checks: ["pkce", "state", "nonce"], authorization };
}
