import type { Queries } from "@/lib/server/db/client";

/** Makes one player's requests take turns, so that two at once cannot both pass a limit. */
export async function lockPlayer(tx: Queries, playerId: string): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "Player" WHERE id = ${playerId} FOR NO KEY UPDATE`;
}
