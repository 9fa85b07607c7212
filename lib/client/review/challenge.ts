import { newId } from "@/lib/client/newId";
import { keepGhost, keptGhost } from "@/lib/client/storage/ghosts";
import { fail, type Fault, ok, type Result } from "@/lib/engine/result";
import type { GameLog } from "@/lib/game/log";
import { t } from "@/lib/messages/en/ghost";
import { t as replay } from "@/lib/messages/en/replay";
import type { GameRequest } from "@/lib/table/gameLink";
import { loadReplay, played, type ReplaySource } from "./replaySource";

export interface Challenge extends ReplaySource {
  readonly log: GameLog;
  /** The game that will race it. */
  readonly request: GameRequest;
}

/** What a /ghost address stands for. It is named as a replay is, and locked whenever that is. */
export async function loadChallenge(address: URL): Promise<Result<Challenge, Fault>> {
  let source = await loadReplay(address);
  if (!source.ok && source.error.code === "game-out-of-reach") {
    const kept = await keptGhost(address.pathname.split("/")[2]!);
    if (kept) source = await played(kept, () => t.phrase("kept"));
  }
  if (!source.ok) return source;
  const { log } = source.value;
  if (!log) return fail(replay.phrase("no-game-named"));
  const id = newId();
  await keepGhost(id, log);
  return ok({
    ...source.value,
    log,
    request: { type: "fresh", id, deal: log.deal, level: log.rules },
  });
}
