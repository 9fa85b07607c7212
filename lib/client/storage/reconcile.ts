import { continues, type GameLog } from "@/lib/game/log";

/** One copy of a game, or one of two attempts at a daily or a race. */
export interface Copy {
  readonly log: GameLog;
  /** Null while it is being played. */
  readonly summary: { readonly won: boolean } | null;
}

/** Where a copy comes from, which decides what it can displace. */
export type Source =
  /** This tab or another: now, as it closed, or while the disk was away. */
  | "play"
  /** Another device's history, by sync or import. It counts there already. */
  | "history"
  /** The server's log of a race. */
  | "referee"
  /** The player's pick among copies in play, made on this device or another. */
  | "choice"
  /** A copy that had already given way, or that waits for the player's choice. */
  | "diverged";

/** All that a device has of one game. */
export interface Kept<C extends Copy> {
  /** The only copy that is played on, or counted. */
  readonly stands: C | null;
  /** Every other copy that has an action of its own, whole. */
  readonly diverged: readonly GameLog[];
}

/** Decides every meeting of two copies of one game. No action of either is lost. */
export function reconcile<C extends Copy>(kept: Kept<C>, arrived: C, source: Source): Kept<C> {
  const stands = displaces(arrived, kept.stands, source) ? arrived : kept.stands;
  let diverged: GameLog[] = [];
  for (const log of [...kept.diverged, kept.stands?.log, arrived.log]) {
    if (!log || [stands?.log, ...diverged].some((other) => other && covers(other, log))) continue;
    diverged = [...diverged.filter((other) => !covers(log, other)), log];
  }
  return { stands, diverged };
}

function displaces(arrived: Copy, held: Copy | null, source: Source): boolean {
  if (source === "diverged") return false;
  if (!held) return true;
  const losesNothing = covers(arrived.log, held.log);
  if (held.summary) return source === "referee" && !losesNothing;
  // Giving up in a tab that has fallen behind must not end the game that went on elsewhere.
  return losesNothing || source !== "play" || arrived.summary?.won === true;
}

/** Whether `log` has every action of `other`. */
function covers(log: GameLog, other: GameLog): boolean {
  return log === other || other.actions.length === 0 || continues(log, other);
}
