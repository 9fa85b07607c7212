import { useEffect, useState } from "react";
import type * as z from "zod/mini";
import { backoffMs } from "@/lib/client/network/backoff";
import { fetchJson, type HttpProblem, isTemporary } from "@/lib/client/network/http";
import { historyRevision } from "@/lib/client/storage/changes";

const REFRESH_MS = 5000;

export interface Polled<T> {
  /** The last answer for this address. It outlasts a temporary problem, but not a refusal. */
  readonly value: T | null;
  readonly problem: HttpProblem | null;
}

const NOTHING = { value: null, problem: null };

/**
 * Keeps `url` fresh by conditional requests while the page is visible, and asks at once when a
 * result is sent, the connection returns or `refreshKey` changes. With `everyMs` null, only then.
 */
export function usePolling<T>(
  url: string | null,
  schema: z.ZodMiniType<T>,
  { everyMs = REFRESH_MS, refreshKey }: { everyMs?: number | null; refreshKey?: unknown } = {},
): Polled<T> {
  const [polled, setPolled] = useState<Polled<T> & { url: string }>();

  useEffect(() => {
    if (url === null) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let [latest, failures] = [0, 0];

    async function poll(url: string): Promise<void> {
      clearTimeout(timer);
      const turn = ++latest;
      if (document.hidden) return;
      const answer = await fetchJson(url, schema);
      if (turn !== latest) return;
      const setback = !answer.ok && isTemporary(answer.error) ? answer.error : null;
      setPolled((before) => {
        const kept = setback && before?.url === url ? before.value : null;
        const next = answer.ok
          ? { url, value: answer.value, problem: null }
          : { url, value: kept, problem: answer.error };
        return JSON.stringify(next) === JSON.stringify(before) ? before : next;
      });
      failures = setback ? failures + 1 : 0;
      const waitMs = setback ? Math.max(everyMs ?? 0, backoffMs(failures, setback)) : everyMs;
      if (waitMs !== null) timer = setTimeout(pollNow, waitMs);
    }

    const pollNow = (): void => void poll(url);
    const unsubscribe = historyRevision.subscribe(pollNow);
    addEventListener("online", pollNow);
    document.addEventListener("visibilitychange", pollNow);
    pollNow();
    return () => {
      latest = -1;
      clearTimeout(timer);
      unsubscribe();
      removeEventListener("online", pollNow);
      document.removeEventListener("visibilitychange", pollNow);
    };
  }, [url, schema, everyMs, refreshKey]);

  return polled?.url === url ? polled : NOTHING;
}
