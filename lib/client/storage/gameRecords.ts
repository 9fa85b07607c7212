import { serverNow } from "@/lib/client/network/serverClock";
import { type Checked, type Fault, ok, refused } from "@/lib/engine/result";
import { KINDS } from "@/lib/game/kinds";
import { continues, rankedDate } from "@/lib/game/log";
import { gameLogSchema, parseLog } from "@/lib/game/logSchema";
import { parOf } from "@/lib/game/par";
import { replay } from "@/lib/game/replay";
import type { GameState } from "@/lib/game/state";
import { dailyAttempts } from "@/lib/game/stats";
import { bestsKey, type GameSummary, summarize } from "@/lib/game/statsSummary";
import { storageProblem } from "./changes";
import { readLocal } from "./localText";
import { slotText } from "./pendingSaves";
import { type Kept, reconcile, type Source } from "./reconcile";
import { fieldsOf, type HistoryEntry, type RawGame, type SavedGame, type Slot } from "./schema";
import { isHistoryEntry, type Transaction } from "./transaction";

export const CLOCK = "clock.";

/** A game that is known to replay. */
export interface GameCopy extends SavedGame {
  /** Null while it is being played. */
  readonly summary: GameSummary | null;
  /** When its last action was made. Storing notes it, unless it is given. */
  readonly playedAt?: number;
}

export interface Stored {
  /** The copy that stands, which may be another than the one given. */
  readonly stands: GameCopy | null;
  readonly changedHistory: boolean;
}

/** So that saving a move does not parse the whole game again. */
let lastWritten: { readonly text: string; readonly game: GameCopy } | null = null;

/**
 * The one way in for a game. It is reconciled with the copies that are here, and lands in the
 * history if it is finished, or else in `slot`.
 */
export async function storeGame(
  transaction: Transaction,
  game: GameCopy,
  source: Source,
  wanted?: Slot,
): Promise<Stored> {
  // A game that is played again is no longer aside.
  const slot = wanted && isAside(wanted) ? "practice" : wanted;
  const playing = await findInPlay(transaction, game.log.id, slot);
  const date = slot && !playing?.game.log.actions.length && rankedDate(game.log);
  const finished =
    (await readFinished(transaction, game.log.id)) ??
    (date ? await readFinishedDaily(transaction, date) : null);

  const ids = [...new Set([game, playing?.game ?? game].map(({ log }) => log.id))];
  const before = await Promise.all(ids.map((id) => transaction.get("diverged", id)));
  let kept: Kept<GameCopy> = { stands: finished, diverged: before.flatMap((logs) => logs ?? []) };
  if (playing) kept = reconcile(kept, playing.game, "play");
  const { stands, diverged } = reconcile(kept, game, source);

  for (const [index, id] of ids.entries()) {
    const logs = diverged.filter((log) => log.id === id);
    if (logs.length > 0) transaction.put("diverged", id, logs);
    else if (before[index]) transaction.delete("diverged", id);
  }
  if (playing && (stands === game || stands !== playing.game))
    transaction.delete("slots", playing.slot);
  if (stands !== game) return { stands, changedHistory: false };

  // Only a referee displaces a finished game.
  if (finished)
    for (const table of ["history", "logs"] as const) transaction.delete(table, game.log.id);
  const isAsItWas = playing && continues(playing.game.log, game.log);
  const playedAt = game.playedAt ?? (isAsItWas ? playing.game.playedAt : serverNow());
  if (game.summary) await file(transaction, game, source);
  else await place(transaction, { ...game, playedAt }, slot!);
  return { stands, changedHistory: Boolean(finished ?? game.summary) };
}

/** The game's own copy, or else the rival in its slot: a daily or a race has only one attempt. */
async function findInPlay(
  transaction: Transaction,
  id: string,
  wanted?: Slot,
): Promise<{ slot: Slot; game: GameCopy } | null> {
  const there = wanted && (await readSlot(transaction, wanted));
  if (there && (there.log.id === id || wanted !== "practice")) return { slot: wanted, game: there };
  for (const [slot, text] of (await transaction.all("slots")) as Map<Slot, unknown>) {
    const game = String(text).includes(id) && (await readSlot(transaction, slot));
    if (game && game.log.id === id) return { slot, game };
  }
  return null;
}

/** The practice game that was in the slot is put aside, if anything has happened in it. */
async function place(transaction: Transaction, game: GameCopy, slot: Slot): Promise<void> {
  const current = await readSlot(transaction, slot);
  if (current?.log.actions.length) {
    const last = practiceSlots(await transaction.all("slots")).find(isAside);
    transaction.put(
      "slots",
      last ? `replaced:${orderOf(last) + 1}` : "replaced",
      slotText(current),
    );
  }
  const unread = !current && (await transaction.get("slots", slot));
  if (unread) await setAside(transaction, { from: slot, value: unread });
  lastWritten = { text: slotText(game), game };
  transaction.put("slots", slot, lastWritten.text);
}

/** The slots of practice games, from the one that was played last. */
export function practiceSlots(slots: ReadonlyMap<string, unknown>): Slot[] {
  const aside = [...slots.keys()].filter(isAside).sort((a, b) => orderOf(b) - orderOf(a)) as Slot[];
  return slots.has("practice") ? ["practice", ...aside] : aside;
}

function isAside(slot: string): boolean {
  return slot.startsWith("replaced");
}

function orderOf(slot: string): number {
  return Number(slot.split(":")[1] ?? 0);
}

async function file(transaction: Transaction, game: GameCopy, source: Source): Promise<void> {
  const { log, summary } = game;
  const unreadable = await transaction.get("logs", log.id);
  if (unreadable) await setAside(transaction, { from: "history", value: unreadable });
  transaction.put("logs", log.id, log);
  transaction.put("history", log.id, { ...summary!, version: log.version, synced: 0 });
  const date = source === "play" && rankedDate(log);
  if (date) transaction.put("outbox", log.id, { id: log.id, date, status: "waiting" });
}

/** A newer Faceup's game is left where it is. A damaged one is set aside, and the player is told. */
export async function readSlot(transaction: Transaction, slot: Slot): Promise<GameCopy | null> {
  const text = await transaction.get("slots", slot);
  if (text === undefined) return null;
  const game = text === lastWritten?.text ? ok(lastWritten.game) : readSlotText(text);
  if (game.ok) return game.value;
  if (!isFromNewerVersion(game.fault)) {
    await setAside(transaction, { from: slot, value: text });
    transaction.delete("slots", slot);
    storageProblem.set("damaged");
  }
  return null;
}

export async function setAside(transaction: Transaction, raw: RawGame): Promise<void> {
  const key = JSON.stringify([raw.from, raw.value]);
  if (raw.synced || !(await transaction.get("setAside", key)))
    transaction.put("setAside", key, raw);
}

/** Null too if this version cannot replay it. It then stays as it is, and is still exported. */
export async function readFinished(transaction: Transaction, id: string): Promise<GameCopy | null> {
  const entry = await transaction.get("history", id);
  if (!isHistoryEntry(entry)) return null;
  const log = await transaction.get("logs", id);
  const game = readGame({ log, clockMs: entry.timeMs, ...parOf(entry) });
  return game.ok ? game.value : null;
}

export async function readFinishedDaily(
  transaction: Transaction,
  date: string,
): Promise<GameCopy | null> {
  const dailies = await transaction.historyWhere("bestsKey", bestsKey("daily"));
  const attempt = dailyAttempts(dailies.filter(isKnown)).get(date);
  return attempt ? readFinished(transaction, attempt.id) : null;
}

/** A newer Faceup in another tab may have filed games that this one cannot count. */
export function isKnown({ kind, version = 1 }: HistoryEntry): boolean {
  return Object.hasOwn(KINDS, kind) && gameLogSchema.shape.version.safeParse(version).success;
}

export function isFromNewerVersion({ code }: Fault): boolean {
  return code === "unknown-version" || code === "unknown-kind";
}

export function readSlotText(text: unknown): Checked<GameCopy> {
  try {
    return readGame(JSON.parse(text as string));
  } catch {
    return readGame(null);
  }
}

/** Checks and replays what should be a `SavedGame`. */
export function readGame(record: unknown): Checked<GameCopy> {
  const { log: json, clockMs, playedAt, ...rest } = fieldsOf(record);
  const log = parseLog(json);
  if (!log.ok) return log;
  const state = replay(log.value);
  if (!state.ok) return refused(state.error.fault);
  const game = {
    log: log.value,
    clockMs: typeof clockMs === "number" ? clockMs : 0,
    ...parOf(rest),
    ...(typeof playedAt === "number" && { playedAt }),
  };
  return ok(copyOf(game, state.value));
}

export function copyOf(game: SavedGame, state: GameState): GameCopy {
  const { log, par, parProven } = game;
  return {
    ...game,
    summary: state.status === "playing" ? null : summarize(log, state, par, parProven),
  };
}

/** A game as callers get it: one in play has the clock that ran on since its last action. */
export function withClock({ summary, log, clockMs, ...rest }: GameCopy): SavedGame {
  const ranOn = summary ? 0 : storedClock(log.id);
  return { log, ...parOf(rest), clockMs: Math.max(clockMs, log.actions.at(-1)?.at ?? 0, ranOn) };
}

export function storedClock(id: string): number {
  const ms = Number(readLocal(CLOCK + id));
  return Number.isSafeInteger(ms) ? ms : 0;
}
