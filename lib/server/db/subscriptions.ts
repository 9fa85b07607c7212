import type { Prisma } from "@/lib/server/generated/client";
import { logger } from "@/lib/server/logger";
import { processWide } from "@/lib/server/processWide";
import { CHANNEL } from "./driver";

/** Null means that messages may have been missed: read the state anew. */
type Subscriber = (message: string | null) => void;

const RESET = "*";

const topics = processWide("subscriptions", () => new Map<string, Set<Subscriber>>());

/**
 * Tells the subscribers on every instance, this one too, once the transaction commits.
 * A topic has no spaces, and a message is under 7,900 bytes.
 */
export async function publish(
  queries: Prisma.TransactionClient,
  topic: string,
  message = "",
): Promise<void> {
  await queries.$executeRaw`SELECT pg_notify(${CHANNEL}, ${`${topic} ${message}`})`;
}

/** Has every subscriber on every instance read its state anew, as a restore needs. */
export async function publishReset(queries: Prisma.TransactionClient): Promise<void> {
  await queries.$executeRaw`SELECT pg_notify(${CHANNEL}, ${RESET})`;
}

/** Returns the function that unsubscribes. Messages flow once the database is open. */
export function subscribe(topic: string, subscriber: Subscriber): () => void {
  const subscribers = topics.get(topic) ?? new Set();
  topics.set(topic, subscribers.add(subscriber));
  return () => {
    if (subscribers.delete(subscriber) && subscribers.size === 0) topics.delete(topic);
  };
}

export function deliver(payload: string | null): void {
  if (payload === null || payload === RESET)
    return topics.forEach((subscribers) => tell(subscribers, null));
  const gap = payload.indexOf(" ");
  tell(topics.get(payload.slice(0, gap)) ?? [], payload.slice(gap + 1));
}

function tell(subscribers: Iterable<Subscriber>, message: string | null): void {
  for (const subscriber of subscribers) {
    try {
      subscriber(message);
    } catch (error) {
      logger().error({ error }, "A subscriber failed");
    }
  }
}
