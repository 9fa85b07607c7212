import { currentSession } from "./accounts/sessions";
import { now } from "./clock";
import { db } from "./db/client";
import { playerToken, sentToken } from "./http/playerCookie";
import { generateName } from "./names/generate";
import { Refusal } from "./refusal";
import { digest } from "./secrets";

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** Who is asking, if the server knows them. */
export async function currentPlayer(request: Request): Promise<Player | null> {
  const session = await currentSession(request);
  return session ? { id: session.accountId, name: session.name } : anonymousPlayer(request);
}

export async function requirePlayer(request: Request): Promise<Player> {
  const player = await currentPlayer(request);
  if (!player) throw new Refusal(404, "no-player", "This browser has not played here yet.");
  return player;
}

/** For a write: a caller whom the server does not know becomes a new player. */
export async function ensurePlayer(request: Request): Promise<Player> {
  return (await currentPlayer(request)) ?? createPlayer(digest(playerToken(request)));
}

export async function anonymousPlayer(request: Request): Promise<Player | null> {
  const token = sentToken(request);
  if (!token) return null;
  const [player] = await (
    await db()
  ).$queryRaw<Player[]>`
    SELECT id, name FROM "Player" WHERE "tokenHash" = ${digest(token)}`;
  return player ?? null;
}

/** Requests that race with one cookie all get the same player. */
async function createPlayer(tokenHash: string): Promise<Player> {
  const [player] = await (
    await db()
  ).$queryRaw<[Player]>`
    INSERT INTO "Player" (id, "tokenHash", name, "createdAt")
    VALUES (gen_random_uuid(), ${tokenHash}, ${generateName()}, ${now().toISOString()}::timestamp)
    ON CONFLICT ("tokenHash") DO UPDATE SET "tokenHash" = excluded."tokenHash"
    RETURNING id, name`;
  return player;
}
