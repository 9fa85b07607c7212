import { type PlayerAnswer, playerSchema } from "@/lib/api/player";
import { oneTabAtATime } from "@/lib/client/storage/changes";
import { createStore } from "@/lib/client/store";
import { fetchJson, type HttpResult } from "./http";

export const ROUTE = "/api/player";

/** The name that the server last gave for this player. It is never stored on the device. */
export const playerName = createStore<string | null>(null);

let ensuring: Promise<HttpResult<PlayerAnswer>> | null = null;

/** Await this before any other write, so that a retry cannot become a second player. */
export async function ensurePlayer(): Promise<HttpResult<PlayerAnswer>> {
  ensuring ??= oneTabAtATime("player", () => fetchJson(ROUTE, playerSchema, { method: "POST" }));
  const answer = await ensuring;
  if (!answer.ok) ensuring = null;
  else if (playerName.get() === null) playerName.set(answer.value.name);
  return answer;
}

/** For when the cookie changes hands: on signing in or out. */
export function forgetPlayer(): void {
  ensuring = null;
  playerName.set(null);
}
