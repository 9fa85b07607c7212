import { continues, type GameLog } from "@/lib/game/log";
import { parseLog } from "@/lib/game/logSchema";
import { replay } from "@/lib/game/replay";
import { applyAction, type GameState } from "@/lib/game/state";
import type { Transaction } from "./database";
import { STORAGE_PROBLEMS, storageProblem } from "./storageProblem";

export interface SavedGame {
  readonly log: GameLog;
  readonly clockMs: number;
  readonly par: number | null;
}

export type Slot = "practice" | "replaced" | `daily:${string}` | `race:${string}`;

/** The last text seen in each slot, so that saving a move does not parse the whole game again. */
const decoded = new Map<Slot, { text: string; game: SavedGame }>();
let lastReplayed: { log: GameLog; state: GameState } | null = null;

/** The game in a slot. One that cannot be read is moved aside, whole, and the player is told. */
export async function readSlot(transaction: Transaction, slot: Slot): Promise<SavedGame | null> {
  const text = await transaction.get("slots", slot);
  if (text === undefined) return null;
  const known = decoded.get(slot);
  const game = known?.text === text ? known.game : decodeGame(text);
  if (game) {
    decoded.set(slot, { text, game });
    return game;
  }
  transaction.put("notes", `unreadable:${slot}:${Date.now()}`, text);
  transaction.delete("slots", slot);
  storageProblem.set(STORAGE_PROBLEMS.damaged);
  return null;
}

export function writeSlot(transaction: Transaction, slot: Slot, game: SavedGame): void {
  const text = JSON.stringify({ log: game.log, clockMs: game.clockMs, par: game.par });
  decoded.set(slot, { text, game });
  transaction.put("slots", slot, text);
}

/** Replays only what was added since the last call. Null for an illegal log. */
export function stateOf(log: GameLog): GameState | null {
  const from = lastReplayed && continues(log, lastReplayed.log) ? lastReplayed : null;
  const start = from ? { ok: true as const, value: from.state } : replay({ ...log, actions: [] });
  if (!start.ok) return null;
  let state = start.value;
  for (const action of log.actions.slice(from?.log.actions.length)) {
    const next = applyAction(state, action);
    if (!next.ok) return null;
    state = next.value;
  }
  lastReplayed = { log, state };
  return state;
}

export function decodeGame(text: string): SavedGame | null {
  try {
    const { log, clockMs, par } = JSON.parse(text) as Record<string, unknown>;
    const parsed = parseLog(log);
    if (!parsed.ok || !replay(parsed.value).ok) return null;
    return {
      log: parsed.value,
      clockMs: typeof clockMs === "number" ? clockMs : 0,
      par: typeof par === "number" ? par : null,
    };
  } catch {
    return null;
  }
}
