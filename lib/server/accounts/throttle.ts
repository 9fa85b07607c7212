import { t } from "@/lib/messages/en/accountProblems";
import { now } from "@/lib/server/clock";
import { db } from "@/lib/server/db/client";
import { env } from "@/lib/server/env";
import { clientAddress } from "@/lib/server/http/caller";
import { Refusal } from "@/lib/server/refusal";
import { digest } from "@/lib/server/secrets";
import { authSecret } from "./sessions";

/** A stranger's guesses stop at their own address long before they can lock the owner out. */
export const THROTTLES = {
  guessesFromAddress: { attempts: 300, minutes: 15 },
  guessesAtNameFromAddress: { attempts: 10, minutes: 15 },
  guessesAtName: { attempts: 100, minutes: 60 },
  newAccountsFromAddress: { attempts: 200, minutes: 60 },
};

type Counter = readonly [throttle: keyof typeof THROTTLES, ...about: string[]];

/**
 * Tries a secret, which `check` turns into null if it is wrong. The guess is counted first, so that
 * many at once cannot slip past the limit, and a right one is then taken off the count.
 */
export async function throttledGuess<T>(
  request: Request,
  target: string | null,
  check: () => Promise<T | null>,
): Promise<T | null> {
  const address = clientAddress(request);
  const counters: Counter[] = [["guessesFromAddress", address]];
  if (target !== null) {
    counters.unshift(["guessesAtNameFromAddress", target, address]);
    counters.push(["guessesAtName", target]);
  }
  const keys = await count(counters);
  const found = await check();
  if (found !== null) await takeBack(keys);
  return found;
}

export async function throttleNewAccount(request: Request): Promise<void> {
  if (env().rateLimits) await count([["newAccountsFromAddress", clientAddress(request)]]);
}

/** Stops at the first counter that is spent. Keys are hashed, so that no address is stored. */
async function count(counters: readonly Counter[]): Promise<string[]> {
  const [client, secret] = [await db(), await authSecret()];
  const keys: string[] = [];
  for (const counter of counters) {
    const { attempts, minutes } = THROTTLES[counter[0]];
    const key = digest(JSON.stringify([secret, counter]));
    const expiresAt = new Date(now().getTime() + minutes * 60_000);
    await client.throttle.deleteMany({ where: { key, expiresAt: { lte: now() } } });
    const row = await client.throttle.upsert({
      where: { key },
      create: { key, attempts: 1, expiresAt },
      update: { attempts: { increment: 1 } },
    });
    keys.push(key);
    if (row.attempts <= attempts) continue;
    await takeBack(keys);
    throw tooManyAttempts(row.expiresAt);
  }
  return keys;
}

/** One row at a time, since requests that lock several could deadlock. */
async function takeBack(keys: readonly string[]): Promise<void> {
  const { throttle } = await db();
  for (const key of keys) {
    await throttle.updateMany({ where: { key }, data: { attempts: { decrement: 1 } } });
  }
}

function tooManyAttempts(until: Date): Refusal {
  const seconds = Math.max(1, Math.ceil((until.getTime() - now().getTime()) / 1000));
  const fault = t.phrase("too-many-attempts", { minutes: Math.ceil(seconds / 60) });
  return new Refusal(429, "too-many-attempts", fault, {
    headers: { "Retry-After": String(seconds) },
  });
}
