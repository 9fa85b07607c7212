import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import type { Fault } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/problems";
import { t as rooms } from "@/lib/messages/en/roomProblems";
import { env } from "@/lib/server/env";
import { processWide } from "@/lib/server/processWide";
import { Refusal } from "@/lib/server/refusal";
import { clientAddress } from "./caller";

/** Requests a minute from one address to one instance, sized for a school behind one address. */
export const RATE_LIMITS = { read: 12_000, write: 600, live: 12_000 };
export type RateLimit = keyof typeof RATE_LIMITS;

/** Wrong short codes, likewise: more than three for each pupil of two classes. */
export const WRONG_GUESSES = { points: 300, duration: 600 };

/** Replaying takes time in proportion to size, so a body costs one more request for each of these. */
export const BYTES_PER_REQUEST = 50_000;

export async function spend(request: Request, limit: RateLimit, requests: number): Promise<void> {
  if (!env().rateLimits || requests === 0) return;
  const limiter = processWide(
    `rateLimit.${limit}`,
    () => new RateLimiterMemory({ points: RATE_LIMITS[limit], duration: 60 }),
  );
  await limiter
    .consume(clientAddress(request), requests)
    .catch(refuse("rate-limited", (seconds) => t.phrase("rate-limited", { seconds })));
}

/** A guess is counted first, so that many at once cannot slip past. A right one is then taken back. */
export async function limitedGuess<T>(
  request: Request,
  find: () => Promise<T | null>,
): Promise<T | null> {
  if (!env().rateLimits) return find();
  const limiter = processWide("rateLimit.guesses", () => new RateLimiterMemory(WRONG_GUESSES));
  const address = clientAddress(request);
  await limiter
    .consume(address)
    .catch(
      refuse("too-many-guesses", (seconds) =>
        rooms.phrase("too-many-guesses", { minutes: Math.ceil(seconds / 60) }),
      ),
    );
  const found = await find();
  if (found !== null) await limiter.reward(address);
  return found;
}

function refuse(code: string, cause: (seconds: number) => Fault): (spent: RateLimiterRes) => never {
  return ({ msBeforeNext }) => {
    const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
    throw new Refusal(429, code, cause(seconds), { headers: { "Retry-After": String(seconds) } });
  };
}
