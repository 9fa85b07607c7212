import { type KindRules, KINDS } from "./kinds";
import type { GameState } from "./state";

export type Conclusion = "won" | "gave-up" | "out-of-time" | "unfinished";

/** How a game turned out. Whatever counts, ranks or names a result asks this, never the cards. */
export function conclusionOf(game: Pick<GameState, "kind" | "status" | "timeMs">): Conclusion {
  if (game.status === "playing") return "unfinished";
  const { timeLimitMs = Infinity }: KindRules = KINDS[game.kind];
  if (game.timeMs >= timeLimitMs) return "out-of-time";
  return game.status === "won" ? "won" : "gave-up";
}
