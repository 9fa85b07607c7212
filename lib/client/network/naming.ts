import { type PlayerAnswer, playerSchema } from "@/lib/api/player";
import { fetchJson, type HttpResult } from "./http";
import { ensurePlayer, playerName, ROUTE } from "./player";

/** Learns the name without making a player of a visitor who is only looking. */
export async function loadPlayerName(): Promise<void> {
  const answer = await fetchJson(ROUTE, playerSchema);
  if (answer.ok) playerName.set(answer.value.name);
}

export async function renamePlayer(name: string): Promise<HttpResult<PlayerAnswer>> {
  const player = await ensurePlayer();
  if (!player.ok) return player;
  const renamed = await fetchJson(ROUTE, playerSchema, { method: "PATCH", body: { name } });
  if (renamed.ok) playerName.set(renamed.value.name);
  return renamed;
}
