import { currentSession } from "./accounts/sessions";
import { createAnonymous, findAnonymous } from "./anonymous";
import { playerToken, sentToken } from "./http/playerCookie";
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
  return (await currentPlayer(request)) ?? createAnonymous(digest(playerToken(request)));
}

export async function anonymousPlayer(request: Request): Promise<Player | null> {
  const token = sentToken(request);
  return token ? findAnonymous(digest(token)) : null;
}
