// A game as it is told to those who have yet to play its deal: in a post, and on its link's card.
import { cardsHome } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { t as conclusions } from "@/lib/messages/en/conclusion";
import { t } from "@/lib/messages/en/share";
import { formatClock } from "@/lib/messages/format";
import { conclusionOf } from "@/lib/game/conclusion";
import type { GameLog } from "@/lib/game/log";
import { isPerfect, type Par } from "@/lib/game/par";
import { outcomeOf } from "@/lib/game/score";
import type { GameState } from "@/lib/game/state";
import { gameTimeline, type Stop } from "@/lib/game/timeline";

/** The query of a daily's link that names a result, for the link's preview. */
export const CARD_QUERY = "r";

export const CARD_CODE = /^[\da-f]{8}$/;

/** The start of a log's id: short enough to post, and no key to its replay. */
export function cardCodeOf(id: string): string {
  return id.slice(0, 8);
}

export const MOST_STRETCHES = 10;
/** So that no stretch is short enough to tell what one move did. */
const FEWEST_STOPS = 3;
/** A stray ace or two is still digging. */
const FEWEST_UP = 3;

/** What marked a stretch: the first of these that fits. */
export type Mood = "hint" | "back" | "up" | "digging";

export interface Stretch {
  readonly mood: Mood;
  /** The cards on the foundations at its end. */
  readonly home: number;
}

/** How a legal game went, in equal stretches. It names no card and no pile. */
export function storyOf(log: GameLog): Stretch[] {
  const stops = unwrap(gameTimeline(log)).filter(({ did }) => did !== "end");
  const played = stops.length - 1;
  const length = Math.min(MOST_STRETCHES, Math.floor(played / FEWEST_STOPS));
  const edge = (index: number): number => Math.round((played * index) / length);
  return Array.from({ length }, (_, index) =>
    stretchOf(stops[edge(index)]!, stops.slice(edge(index) + 1, edge(index + 1) + 1)),
  );
}

function stretchOf(before: Stop, stops: readonly Stop[]): Stretch {
  const home = cardsHome(stops.at(-1)!.state.position);
  const has = (command: string): boolean => stops.some(({ did }) => did === command);
  if (has("hint")) return { mood: "hint", home };
  if (has("undo") || has("restart")) return { mood: "back", home };
  return { mood: home - cardsHome(before.state.position) >= FEWEST_UP ? "up" : "digging", home };
}

/** "Won in 41 moves, 8 over par", and the other figures. */
export function resultLines(state: GameState, known: Par): [string, string] {
  const { score, hints, timeMs } = outcomeOf(state);
  return [verdictOf(state, known), t("figures", { time: formatClock(timeMs), score, hints })];
}

function verdictOf(state: GameState, known: Par): string {
  const { moves } = state;
  const conclusion = conclusionOf(state);
  if (conclusion !== "won") return t("not-won", { conclusion: conclusions(conclusion), moves });
  if (known.par === null) return t("won", { moves });
  if (isPerfect(outcomeOf(state), known)) return t("perfect", { moves });
  return t("won-against-par", { moves, ...againstPar(moves, known.par) });
}

/** As the messages take it. */
export function againstPar(moves: number, par: number): { side: string; by: number } {
  const over = moves - par;
  return { side: over === 0 ? "level" : over > 0 ? "over" : "under", by: Math.abs(over) };
}
