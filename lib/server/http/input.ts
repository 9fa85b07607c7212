import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import { formatNumber } from "@/lib/game/wording";
import { Refusal } from "@/lib/server/refusal";

/** Stops at the limit, whatever Content-Length claimed. */
export async function readBody(request: Request, maxBytes: number): Promise<Buffer> {
  const tooLarge = (): Refusal =>
    new Refusal(413, "too-large", `The request is over ${formatNumber(maxBytes)} bytes.`);
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge();

  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; reader;) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal(400, "bad-request", "The request was cut short.");
    });
    if (done) break;
    if ((size += value.length) > maxBytes) throw tooLarge();
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

/** Windows tools save JSON with a byte-order mark, and often as UTF-16. */
export function parseJson(body: Buffer): unknown {
  const mark = body.toString("hex", 0, 2);
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(body));
  } catch {
    const cause = body.length === 0 ? "has no body; it must be JSON" : "is not valid JSON";
    throw new Refusal(400, "bad-json", `The request ${cause}.`);
  }
}

/** An empty parameter counts as absent. */
export function queryOf(request: Request): Record<string, string> {
  const start = request.url.indexOf("?");
  if (start < 0) return {};
  const parameters = [...new URLSearchParams(request.url.slice(start))];
  return Object.fromEntries(parameters.filter(([, value]) => value !== ""));
}

const english = en().localeError;

export function checked<T>(schema: z.ZodMiniType<T>, input: unknown, part: "body" | "query"): T {
  const parsed = schema.safeParse(input, { error: english });
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const place = path.length > 0 ? `The ${part}'s ${path.join(".")}` : `The ${part}`;
  const detail = message.startsWith("must ") ? `${place} ${message}` : `${place}: ${message}`;
  throw new Refusal(400, "bad-request", `${detail.slice(0, 300)}.`);
}

/** A whole number in a query. */
export function wholeNumber(least: number, most: number): z.ZodMiniType<number> {
  const error = `must be a whole number from ${least} to ${formatNumber(most)}`;
  return z.pipe(
    z.coerce.number({ error }),
    z.int({ error }).check(z.gte(least, { error }), z.lte(most, { error })),
  );
}
