import { HEARTBEAT_MS, type Race, raceSchema } from "@/lib/api/race";
import { fetchJson, type HttpResult, isTemporary } from "@/lib/client/network/http";
import { ok } from "@/lib/engine/result";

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
    source = new EventSource(`${url}/events`);
    source.onerror = () => void ask();
    source.onmessage = ({ data }: MessageEvent<string>) => {
      after(SILENCE_MS, ask);
      hear(ok(raceSchema.parse(JSON.parse(data))));
    };
    after(FIRST_EVENT_MS, ask);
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
