import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { t } from "@/lib/messages/en/problems";
import { env } from "@/lib/server/env";
import { processWide } from "@/lib/server/processWide";
import { Refusal } from "@/lib/server/refusal";
import { clientAddress } from "./caller";

/** Requests a minute from one address to one instance, sized for a school behind one address. */
export const RATE_LIMITS = { read: 12_000, write: 600, live: 12_000 };
export type RateLimit = keyof typeof RATE_LIMITS;

/** Replaying takes time in proportion to size, so a body costs one more request for each of these. */
export const BYTES_PER_REQUEST = 50_000;

export async function spend(request: Request, limit: RateLimit, requests: number): Promise<void> {
  if (!env().rateLimits || requests === 0) return;
  const limiter = processWide(
    `rateLimit.${limit}`,
    () => new RateLimiterMemory({ points: RATE_LIMITS[limit], duration: 60 }),
  );
  await limiter.consume(clientAddress(request), requests).catch((spent: RateLimiterRes) => {
    const seconds = Math.max(1, Math.ceil(spent.msBeforeNext / 1000));
    throw new Refusal(429, "rate-limited", t.phrase("rate-limited", { seconds }), {
      headers: { "Retry-After": String(seconds) },
    });
  });
}
