import {
  HEARTBEAT_MS,
  MAX_BATCH_ACTIONS,
  type Race,
  raceSchema,
  receiptSchema,
} from "@/lib/api/race";
import { progressSchema, withProgress } from "@/lib/api/raceProgress";
import {
  fetchJson,
  type HttpProblem,
  type HttpResult,
  isTemporary,
} from "@/lib/client/network/http";
import { serverNow } from "@/lib/client/network/serverClock";
import { ok } from "@/lib/engine/result";
import type { Action } from "@/lib/game/log";

/** A stream says something at once, unless a proxy is holding it back. */
const FIRST_EVENT_MS = 3000;
const SILENCE_MS = HEARTBEAT_MS + 5000;
const RETRY_MS = 1500;

/**
 * Follows a race by its event stream. Whenever that fails, it asks for the race plainly and tries
 * again, so a refused or buffered stream turns into polling.
 */
export function followRace(code: string, hear: (news: HttpResult<Race>) => void): () => void {
  const url = `/api/races/${code}`;
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turn = 0;

  function disconnect(): void {
    turn++;
    source?.close();
    clearTimeout(timer);
  }

  function after(ms: number, task: () => unknown): void {
    clearTimeout(timer);
    timer = setTimeout(task, ms);
  }

  function connect(): void {
    disconnect();
    // A browser has six connections to a site, and hidden tabs must not use them up.
    if (document.hidden) return;
    source = new EventSource(`${url}/events?progress=true`);
    source.onerror = () => void ask();
    let whole: Race;
    source.onmessage = ({ data }: MessageEvent<string>) => {
      whole = raceSchema.parse(JSON.parse(data));
      pass(whole);
    };
    source.addEventListener("progress", ({ data }: MessageEvent<string>) => {
      pass(withProgress(whole, progressSchema.parse(JSON.parse(data))));
    });
    after(FIRST_EVENT_MS, ask);
  }

  function pass(race: Race): void {
    after(SILENCE_MS, ask);
    hear(ok(race));
  }

  async function ask(): Promise<void> {
    disconnect();
    const asked = turn;
    const answer = await fetchJson(url, raceSchema);
    if (asked !== turn) return;
    if (answer.ok || isTemporary(answer.error)) after(RETRY_MS, connect);
    hear(answer);
  }

  addEventListener("online", connect);
  addEventListener("offline", connect);
  document.addEventListener("visibilitychange", connect);
  connect();
  return () => {
    disconnect();
    removeEventListener("online", connect);
    removeEventListener("offline", connect);
    document.removeEventListener("visibilitychange", connect);
  };
}

/** Every second counts in a race, so this does not back off unless the server asks. */
const RESEND_MS = 1000;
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
export function createRaceSender(
  code: string,
  received: number,
  events?: SenderEvents,
): RaceSender {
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
        return events?.onRefusal(answer.error);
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
    events?.onDelay(!answer.ok && isTemporary(answer.error));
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
    const waitMs = (answer.error.status === 429 && answer.error.retryAfterMs) || RESEND_MS;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
  return null;
}

/** News that seems older than this was not merely slow: the clock here is ahead. */
const SLOWEST_NEWS_MS = 2000;

interface RaceClock {
  /** The server's time, in milliseconds since 1970. */
  readonly now: () => number;
  readonly hear: (serverTime: number) => void;
}

/** Counts elapsed time from the quickest news, so neither lag nor the device's date makes it jump. */
export function createRaceClock(elapsed = (): number => performance.now()): RaceClock {
  let offset = serverNow() - elapsed();
  let heard = false;
  return {
    now: () => offset + elapsed(),
    hear(serverTime) {
      const lag = offset + elapsed() - serverTime;
      if (!heard || lag < 0 || lag > SLOWEST_NEWS_MS) offset -= lag;
      heard = true;
    },
  };
}
