import * as z from "zod/mini";
import { type Problem, problemSchema } from "@/lib/api/problem";
import { fail, ok, type Result } from "@/lib/engine/result";
import type { t as problems } from "@/lib/messages/en/problems";
import { noteServerTime, serverNow } from "./serverClock";

const DEFAULT_TIMEOUT_MS = 20_000;
/** Any answer that is never cached tells the time, and this one costs the server least. */
const CLOCK_ROUTE = "/api/health";
const CLOCK_TIMEOUT_MS = 2000;

/** The server's problem document, or a stand-in with the code "offline" or "unreadable". */
export interface HttpProblem extends Problem {
  readonly retryAfterMs?: number;
}

export type HttpResult<T> = Result<T, HttpProblem>;

export interface RequestOptions {
  readonly method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Sent as JSON. */
  readonly body?: unknown;
  readonly timeoutMs?: number;
  /** Whether it is to outlive the page. Browsers allow that for 64 kB of bodies. */
  readonly keepalive?: boolean;
}

/** Only the codes: the words would weigh on every page. */
type FaultCode = keyof typeof problems.compiled;

const OFFLINE: HttpProblem = {
  status: 0,
  code: "offline",
  title: "Offline",
  detail: "",
  fault: { code: "offline" satisfies FaultCode },
};

/** Never throws. An empty answer is checked against `schema` as null. */
export async function fetchJson<T>(
  url: string,
  schema: z.ZodMiniType<T>,
  { method = "GET", body, keepalive, timeoutMs = DEFAULT_TIMEOUT_MS }: RequestOptions = {},
): Promise<HttpResult<T>> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, {
      method,
      keepalive,
      // The browser asks with its copy's ETag, and turns a 304 back into that copy.
      cache: "no-cache",
      signal: AbortSignal.timeout(timeoutMs),
      ...(body !== undefined && {
        body: JSON.stringify(body),
        headers: { "Content-Type": "application/json" },
      }),
    });
    text = await response.text();
  } catch {
    return fail(OFFLINE);
  }

  const json = parseJson(text);
  const answer = response.ok ? schema.safeParse(json) : null;
  if (!answer?.success) return fail(problemOf(response, json));
  // Before the caller hears, since it may go on to ask which day it is.
  if (noteServerTime(response.headers) && url !== CLOCK_ROUTE) {
    await fetchJson(CLOCK_ROUTE, z.object({}), { timeoutMs: CLOCK_TIMEOUT_MS });
  }
  return ok(answer.data);
}

/** Whether the same request may work later. A proxy's or a Wi-Fi portal's page is no refusal. */
export function isTemporary({ status, code }: HttpProblem): boolean {
  return (
    code === "offline" || code === "unreadable" || [408, 429].includes(status) || status >= 500
  );
}

function problemOf({ status, headers }: Response, json: unknown): HttpProblem {
  const problem = problemSchema.safeParse(json).data ?? {
    status,
    code: "unreadable",
    title: "Unreadable",
    detail: "",
    fault: { code: "unreadable" satisfies FaultCode, values: { status } },
  };
  const retryAfter = headers.get("Retry-After") ?? "";
  const retryAfterMs = /^\d+$/.test(retryAfter)
    ? 1000 * Number(retryAfter)
    : Date.parse(retryAfter) - serverNow();
  return retryAfterMs > 0 ? { ...problem, retryAfterMs } : problem;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
