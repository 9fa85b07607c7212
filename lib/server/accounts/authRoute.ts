import * as z from "zod/mini";
import { t } from "@/lib/messages/en/accountProblems";
import { t as problems } from "@/lib/messages/en/problems";
import { transaction } from "@/lib/server/db/client";
import { isOutage } from "@/lib/server/db/errors";
import { env } from "@/lib/server/env";
import { answerOtherMethod, type Method } from "@/lib/server/http/answers";
import { setPlayerCookie } from "@/lib/server/http/caller";
import { checked, parseJson, readBody } from "@/lib/server/http/input";
import { DEFAULT_MAX_BYTES } from "@/lib/server/http/route";
import { forgetPages } from "@/lib/server/leaderboard/pages";
import { logger } from "@/lib/server/logger";
import { anonymousPlayer } from "@/lib/server/players/players";
import { isRefusal, Refusal, unavailable } from "@/lib/server/refusal";
import { newToken } from "@/lib/server/secrets";
import { confirmOwner } from "./credentials";
import { type AuthOutcome, runNextAuth } from "./nextAuth";
import { attachCookie, attachingSession } from "./providers";
import { currentSession, endSession, renewSession, setSignInCookie } from "./sessions";
import { mergeAnonymousPlayer } from "./signIn";

const ACCOUNT_PAGE = "/account";

const field = z.optional(z.string());
const fieldsSchema = z.object({ csrfToken: field, name: field, password: field });

export async function answerAuth(request: Request): Promise<Response> {
  const [method, answer] = actionAt(new URL(request.url).pathname.slice("/api/auth/".length));
  const asked = request.method === "HEAD" ? "GET" : request.method;
  return asked === method ? answer(request) : answerOtherMethod(request.method, [method]);
}

/** The routes of next-auth that Faceup uses. Its own pages are not among them. */
function actionAt(path: string): [Method, (request: Request) => Promise<Response>] {
  if (path === "csrf" || path === "providers") return ["GET", relay];
  if (path === "session") return ["GET", refreshSession];
  if (path === "callback/password") return ["POST", signIn];
  if (path === "signout") return ["POST", signOut];
  for (const { id } of env().signIn.providers) {
    if (path === `signin/${id}`) return ["POST", relay];
    if (path === `attach/${id}`) return ["POST", beginAttaching];
    if (path === `callback/${id}`) return ["GET", (request) => returnFromProvider(request, id)];
  }
  throw new Refusal(404, "not-found", t.phrase("no-provider"));
}

async function relay(request: Request): Promise<Response> {
  return answerOf(await runNextAuth(request, null, await fieldsOf(request)));
}

/** The session is read first, because next-auth would take a database failure for a sign-out. */
async function refreshSession(request: Request): Promise<Response> {
  const session = await currentSession(request);
  if (session) await renewSession(session);
  // A write that was under way during the sign-in may have made an anonymous player since.
  if (session && (await anonymousPlayer(request))) {
    await transaction((tx) => mergeAnonymousPlayer(tx, request, session.accountId));
  }
  // A token that cannot be read is no failure: next-auth removes it.
  const response = answerOf({ ...(await runNextAuth(request, session)), failure: undefined });
  setSignInCookie(request, response.headers, session);
  return response;
}

async function signIn(request: Request): Promise<Response> {
  const previous = await currentSession(request);
  const outcome = await runNextAuth(request, null, await fieldsOf(request));
  const response = answerOf(outcome);
  forgetPages();
  if (previous) await endSession(previous);
  setSignInCookie(request, response.headers, outcome.session);
  return response;
}

async function signOut(request: Request): Promise<Response> {
  const session = await currentSession(request);
  const response = await relay(request);
  if (session) await endSession(session);
  setSignInCookie(request, response.headers, null);
  return setPlayerCookie(request, response, newToken());
}

/** As a sign-in through the provider begins, but only for the account's proven owner. */
async function beginAttaching(request: Request): Promise<Response> {
  const fields = await fieldsOf(request);
  const { session } = await confirmOwner(request, fields?.password);
  const asSignIn = new Request(request.url.replace("/attach/", "/signin/"), {
    headers: request.headers,
  });
  const response = answerOf(await runNextAuth(asSignIn, null, { csrfToken: fields?.csrfToken }));
  const { url } = (await response.clone().json()) as { url: string };
  response.headers.append("Set-Cookie", await attachCookie(request, session, new URL(url)));
  return response;
}

async function finishAttaching(request: Request, askedBy: string): Promise<Response> {
  const session = await currentSession(request);
  if (session?.id !== askedBy) throw new Refusal(401, "signed-out", t.phrase("signed-out"));
  return answerOf(await runNextAuth(request, session));
}

/** The browser has navigated here, so even a failure ends on the account page. */
async function returnFromProvider(request: Request, id: string): Promise<Response> {
  const headers = new Headers({ "Cache-Control": "no-store" });
  try {
    const askedBy = await attachingSession(request);
    const answer = await (askedBy ? finishAttaching(request, askedBy) : signIn(request));
    for (const cookie of answer.headers.getSetCookie()) headers.append("Set-Cookie", cookie);
    headers.set("Location", askedBy ? `${ACCOUNT_PAGE}?attached=${id}` : ACCOUNT_PAGE);
  } catch (error) {
    headers.set("Location", `${ACCOUNT_PAGE}?problem=${problemOf(request, error)}`);
  }
  return new Response(null, { status: 303, headers });
}

function problemOf(request: Request, error: unknown): string {
  if (!isRefusal(error)) logger().error({ error }, "Sign-in through a provider failed");
  else if (error.code === "identity-taken" || error.code === "already-attached") return error.code;
  return new URL(request.url).searchParams.get("error") === "access_denied" ? "declined" : "failed";
}

/** next-auth's own clients send a form. */
async function fieldsOf(request: Request): Promise<z.infer<typeof fieldsSchema> | undefined> {
  if (request.method !== "POST") return undefined;
  const body = await readBody(request, DEFAULT_MAX_BYTES);
  const isForm = request.headers.get("content-type")?.includes("x-www-form-urlencoded");
  const fields = isForm ? Object.fromEntries(new URLSearchParams(String(body))) : parseJson(body);
  return checked(fieldsSchema, fields, "body");
}

function answerOf({ response, failure }: AuthOutcome): Response {
  const kind = (failure as { type?: string } | undefined)?.type;
  if (kind === "MissingCSRF") throw new Refusal(403, "no-csrf-token", t.phrase("no-csrf-token"));
  if (!response.ok) throw new Refusal(400, "bad-request", t.phrase("bad-sign-in"));
  if (failure && kind !== "SignOutError") throw causeOf(failure);
  response.headers.delete("Location");
  response.headers.set("Cache-Control", "private, no-store");
  return response;
}

function causeOf(failure: Error): Error {
  const error = (failure.cause as { err?: Error } | undefined)?.err ?? failure;
  if (isRefusal(error) || (error !== failure && isOutage(error))) return error;
  logger().warn({ error }, `Sign-in failed${remedyFor(error)}`);
  return unavailable(problems.phrase("sign-in-failed"));
}

/** After a path, a final slash makes it another issuer, and the library does not say which it met. */
function remedyFor({ cause }: Error): string {
  const { attribute, body } = (cause ?? {}) as { attribute?: string; body?: { issuer: string } };
  return attribute === "issuer" && body ? `: set AUTH_OIDC_ISSUER to ${body.issuer}` : "";
}
