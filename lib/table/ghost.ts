// A ghost is a finished game that runs beside a practice game of its deal, on that game's clock.
import { cardsHome } from "@/lib/engine/position";
import type { GameState } from "@/lib/game/state";
import type { Stop } from "@/lib/game/timeline";

/** Where the ghost stands at a time on the clock. Null is before the clock has started. */
export function ghostAt(stops: readonly Stop[], clockMs: number | null): GameState {
  const reached =
    clockMs === null ? undefined : stops.findLast(({ state }) => state.timeMs <= clockMs);
  return (reached ?? stops[0]!).state;
}

export type Verdict = "quicker" | "slower" | "tie" | "further" | "behind" | "level";

/** Two wins are compared by time, and anything else by the cards that are up. */
export function verdictOn(own: GameState, ghost: GameState): Verdict {
  if (own.status === "won" && ghost.status === "won")
    return (["quicker", "tie", "slower"] as const)[Math.sign(tenthsOf(own) - tenthsOf(ghost)) + 1]!;
  return (["behind", "level", "further"] as const)[Math.sign(leadOver(own, ghost)) + 1]!;
}

export function leadOver(own: GameState, ghost: GameState): number {
  return cardsHome(own.position) - cardsHome(ghost.position);
}

/** Times are compared as finely as they are shown. */
export function tenthsOf({ timeMs }: GameState): number {
  return Math.floor(timeMs / 100);
}
