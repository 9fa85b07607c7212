import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import { t } from "@/lib/messages/en/problems";
import { formatNumber } from "@/lib/messages/format";
import { decodeText } from "@/lib/notation/plainText";
import { Refusal } from "@/lib/server/refusal";

/** Stops at the limit, whatever Content-Length claimed. */
export async function readBody(request: Request, maxBytes: number): Promise<Buffer> {
  const tooLarge = (): Refusal =>
    new Refusal(413, "too-large", t.phrase("too-large", { limit: maxBytes }));
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge();

  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; reader;) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal(400, "bad-request", t.phrase("cut-short"));
    });
    if (done) break;
    if ((size += value.length) > maxBytes) throw tooLarge();
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

export function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(decodeText(body, { fatal: true }));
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
