import { STATUS_CODES } from "node:http";
import { now } from "@/lib/server/clock";
import { Refusal } from "@/lib/server/refusal";
import { digest } from "@/lib/server/secrets";

const JSON_TYPE = "application/json";

/** An answer for this caller alone, which no cache may keep. */
export function json(value: unknown, status = 200): Response {
  const headers = { "Content-Type": JSON_TYPE, "Cache-Control": "private, no-store" };
  return new Response(JSON.stringify(value), { status, headers });
}

export function problem({ status, code, message, fault, extras }: Refusal): Response {
  const document = {
    title: STATUS_CODES[status],
    status,
    code,
    detail: message,
    fault,
    ...extras.fields,
  };
  const headers = {
    "Content-Type": "application/problem+json",
    "Cache-Control": "no-store",
    ...extras.headers,
  };
  return new Response(JSON.stringify(document), { status, headers });
}

/** With HEAD, these are all that Next hands to a route. */
export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"] as const;
export type Method = (typeof METHODS)[number];

/** OPTIONS asks which methods an address has. Any other that is not its `own` is refused. */
export function answerOtherMethod(method: string, own: readonly string[]): Response {
  const Allow = [...own, ...(own.includes("GET") ? ["HEAD"] : []), "OPTIONS"].sort().join(", ");
  if (method === "OPTIONS") return new Response(null, { status: 204, headers: { Allow } });
  const cause = `This address takes ${Allow}, but not ${method}.`;
  return problem(new Refusal(405, "wrong-method", cause, { headers: { Allow } }));
}

/** A body made ready once, to be sent many times. */
export interface Prepared {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** A hash of the body, so that every instance gives the same one. */
  readonly etag: string;
  /** JSON unless given. */
  readonly type?: string;
}

export function prepare(value: unknown): Prepared {
  const text = JSON.stringify(value);
  return { bytes: new TextEncoder().encode(text), etag: `"${digest(text).slice(0, 22)}"` };
}

interface Freshness {
  /** How long a shared cache may keep it. */
  readonly seconds: number;
  /** The moment that it must not outlive. */
  readonly until: Date;
}

/** An answer that is the same for everybody. A CDN may keep it; a browser asks again by ETag. */
export function shared(request: Request, body: Prepared, { seconds, until }: Freshness): Response {
  const left = Math.floor((until.getTime() - now().getTime()) / 1000);
  const age = Math.max(0, Math.min(seconds, left));
  const cacheControl = `public, max-age=0, s-maxage=${age}, must-revalidate`;
  const headers = { ETag: body.etag, "Cache-Control": cacheControl };
  const known = request.headers.get("if-none-match");
  if (known === "*" || known?.includes(body.etag)) {
    return new Response(null, { status: 304, headers });
  }
  return new Response(body.bytes, {
    headers: { ...headers, "Content-Type": body.type ?? JSON_TYPE },
  });
}
