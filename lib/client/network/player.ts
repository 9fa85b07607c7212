import { type PlayerAnswer, playerSchema } from "@/lib/api/player";
import { oneTabAtATime } from "@/lib/client/storage/changes";
import { createStore } from "@/lib/client/store";
import { fetchJson, type HttpResult } from "./http";

const ROUTE = "/api/player";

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

/** Learns the name without making a player of a visitor who is only looking. */
export async function loadPlayerName(): Promise<void> {
  const answer = await fetchJson(ROUTE, playerSchema);
  if (answer.ok) playerName.set(answer.value.name);
}

export async function renamePlayer(name: string): Promise<HttpResult<PlayerAnswer>> {
  const player = await ensurePlayer();
  if (!player.ok) return player;
  const renamed = await fetchJson(ROUTE, playerSchema, { method: "PATCH", body: { name } });
  if (!renamed.ok) return renamed;
  ensuring = Promise.resolve(renamed);
  playerName.set(renamed.value.name);
  return renamed;
}

/** For when the cookie changes hands: on signing in or out. */
export function forgetPlayer(): void {
  ensuring = null;
  playerName.set(null);
}
