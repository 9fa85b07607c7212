import { MAX_BATCH_ACTIONS, receiptSchema } from "@/lib/api/race";
import {
  fetchJson,
  type HttpProblem,
  type HttpResult,
  isTemporary,
} from "@/lib/client/network/http";
import type { Action } from "@/lib/game/log";

/** Every second counts in a race, so this does not back off unless the server asks. */
const RETRY_MS = 1000;
const TIMEOUT_MS = 8000;

export interface RaceSender {
  /** Sends whatever of the log the server lacks, now or as soon as it can. */
  readonly send: (actions: readonly Action[]) => void;
  readonly stop: () => void;
}

interface SenderEvents {
  readonly onDelay: (delayed: boolean) => void;
  /** The sender has stopped by then. */
  readonly onRefusal: (problem: HttpProblem) => void;
}

/** One batch is under way at a time, and moves made meanwhile go together in the next. */
export function createRaceSender(code: string, received: number, events: SenderEvents): RaceSender {
  const stopped = new AbortController();
  let actions: readonly Action[] = [];
  let sending = false;

  async function sendAll(): Promise<void> {
    sending = true;
    while (received < actions.length && !stopped.signal.aborted) {
      const answer = await untilAnswered(sendBatch, stopped.signal);
      if (!answer) return;
      if (!answer.ok) {
        stopped.abort();
        return events.onRefusal(answer.error);
      }
    }
    sending = false;
  }

  async function sendBatch(): Promise<HttpResult<unknown>> {
    const body = {
      first: received,
      actions: actions.slice(received, received + MAX_BATCH_ACTIONS),
    };
    const options = { method: "POST", body, timeoutMs: TIMEOUT_MS } as const;
    const answer = await fetchJson(`/api/races/${code}/actions`, receiptSchema, options);
    // The server may have more, from another device; the next batch finds out if they agree.
    if (answer.ok) received += body.actions.length;
    events.onDelay(!answer.ok && isTemporary(answer.error));
    return answer;
  }

  return {
    send(latest) {
      actions = latest;
      if (!sending) void sendAll();
    },
    stop: () => stopped.abort(),
  };
}

/** Repeats a request through outages. Null once `signal` has aborted. */
export async function untilAnswered<T>(
  request: () => Promise<HttpResult<T>>,
  signal: AbortSignal,
): Promise<HttpResult<T> | null> {
  while (!signal.aborted) {
    const answer = await request();
    if (signal.aborted) break;
    if (answer.ok || !isTemporary(answer.error)) return answer;
    const waitMs = (answer.error.status === 429 && answer.error.retryAfterMs) || RETRY_MS;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
  return null;
}
