import { useRef, useState } from "react";
import type * as z from "zod/mini";
import { fetchJson, type RequestOptions } from "@/lib/client/network/http";
import { ensurePlayer } from "@/lib/client/network/player";
import { problemText } from "@/lib/client/network/problemText";

export interface Requester {
  /** Why the last request failed. */
  readonly error: string | null;
  /** Makes a write as this player, and hands its answer to `then`. A second press is ignored. */
  readonly send: <T>(
    route: `${NonNullable<RequestOptions["method"]>} /${string}`,
    schema: z.ZodMiniType<T>,
    then: (answer: T) => unknown,
    body?: unknown,
  ) => Promise<void>;
}

export function useRequest(): Requester {
  const [error, setError] = useState<string | null>(null);
  const busy = useRef(false);

  const send: Requester["send"] = async (route, schema, then, body) => {
    if (busy.current) return;
    busy.current = true;
    setError(null);
    const [method, url] = route.split(" ") as [RequestOptions["method"], string];
    const player = await ensurePlayer();
    const answer = player.ok ? await fetchJson(url, schema, { method, body }) : player;
    if (answer.ok) await then(answer.value);
    else setError(problemText(answer.error));
    busy.current = false;
  };
  return { error, send };
}
