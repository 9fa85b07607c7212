// The games in this device's slots, beside the account's copies of them.
import { followsAccount, type HeldCopies } from "@/lib/api/inPlay";
import { serverNow } from "@/lib/client/network/serverClock";
import { rememberSlot, slotOf } from "@/lib/client/play/findGame";
import { announceChange } from "@/lib/client/storage/changes";
import { transact } from "@/lib/client/storage/database";
import {
  CLOCK,
  type GameCopy,
  practiceSlots,
  readFinished,
  readGame,
  readSlot,
  storeGame,
  withClock,
} from "@/lib/client/storage/gameRecords";
import { writeLocal } from "@/lib/client/storage/localText";
import { asOwner, syncStateIn } from "@/lib/client/storage/owners";
import { slotText } from "@/lib/client/storage/pendingSaves";
import { saveClock } from "@/lib/client/storage/savedGames";
import { fieldsOf, type Slot, type Tables } from "@/lib/client/storage/schema";
import type { Transaction } from "@/lib/client/storage/transaction";
import { addCopy, type CopyInPlay, gameKey, isSameLog, joinCopies } from "@/lib/game/copies";
import { KINDS } from "@/lib/game/kinds";
import { continues, type GameLog } from "@/lib/game/log";
import { parOf } from "@/lib/game/par";
import { hasMove } from "@/lib/game/statsSummary";

type Known = Tables["accountCopies"];

/** What the device knows of one game. */
export interface Standing {
  /** The copy that stands here, finished or not, with the clock that it was stored with. */
  readonly stands: GameCopy | null;
  /** If the player has to choose: that copy, and then its rivals. Otherwise none. */
  readonly rivals: readonly CopyInPlay[];
  readonly account: string | undefined;
  readonly known: string[];
}

/** The choices and the games that the account has not heard of, and the tags of what it holds. */
export function unsentCopies(): Promise<{ copies: CopyInPlay[]; known: string[] }> {
  return transact(async (transaction) => {
    const known = await knownIn(transaction);
    const copies = copiesOf(known);
    const games = [...(await inSlots(transaction)).values()].filter(
      (game) => followsAccount(game.log, serverNow()) && addCopy(copies, game) !== copies,
    );
    return { copies: [...known.choices, ...games], known: Object.keys(known.held) };
  });
}

/** How many games in progress would not come back after a sign-out. */
export function countOnlyHere(): Promise<number> {
  return transact(async (transaction) => {
    const held = Object.values((await knownIn(transaction)).held).filter(isLive);
    return [...(await inSlots(transaction)).values()].filter(
      ({ log }) => hasMove(log) && !held.some((copy) => continues(copy.log, log)),
    ).length;
  });
}

/** Takes in the account's answer to `sent`. Returns the tags that the device then has. */
export async function receiveCopies(
  account: string,
  sent: readonly CopyInPlay[],
  answer: HeldCopies["held"],
): Promise<string[]> {
  const arrived = new Map(answer.map(({ tag, copy }) => [tag, readCopy(copy)]));
  const received = await asOwner(account, async (transaction) => {
    const before = await knownIn(transaction);
    const held = Object.fromEntries(
      [...arrived].flatMap(([tag, copy]) => {
        const found = copy ?? before.held[tag];
        return found ? [[tag, found]] : [];
      }),
    );
    const choices = before.choices.filter((choice) => !sent.some((it) => isSame(it, choice)));
    const news = [...arrived.values()].filter((copy) => copy !== null);
    if (news.length + sent.length > 0 || arrived.size !== Object.keys(before.held).length) {
      transaction.put("accountCopies", "state", { held, choices });
    }
    // What a device has just sent comes back, and is no news to it.
    const foreign = news.filter((copy) => !sent.some((it) => isSame(it, copy)));
    const keys = new Set(foreign.map(({ log }) => gameKey(log)));
    const copies = copiesOf({ held, choices });
    return { held, keys, taken: await settle(transaction, copies, keys) };
  });
  if (received?.keys.size) finish(received.taken);
  return Object.keys(received?.held ?? {});
}

export function standingOf(log: GameLog): Promise<Standing> {
  return transact(async (transaction) => {
    const known = await knownIn(transaction);
    const game = (await readSlots(transaction)).get(gameKey(log));
    return {
      stands: game ?? (await readFinished(transaction, log.id)),
      rivals: game ? rivalsOf(inPlay(game), known) : [],
      account: (await syncStateIn(transaction)).owner?.id,
      known: Object.keys(known.held),
    };
  });
}

/** The game that goes on if `chosen` is chosen. With only one attempt, it bears the cost of all. */
export function outcomeOf(rivals: readonly CopyInPlay[], chosen: CopyInPlay): CopyInPlay {
  if (!KINDS[chosen.log.kind].oneAttempt) return chosen;
  return [...rivals.filter((copy) => copy !== chosen), chosen].reduce(joinCopies);
}

/** Does nothing if the rivals are no longer those that the player saw. */
export async function chooseCopy(seen: readonly CopyInPlay[], index: number): Promise<void> {
  const taken = await transact(async (transaction) => {
    const known = await knownIn(transaction);
    const game = (await inSlots(transaction)).get(gameKey(seen[0]!.log));
    const rivals = game ? rivalsOf(game, known) : [];
    const places = seen.map(({ log }) => rivals.find((copy) => isSameLog(copy.log, log)));
    if (rivals.length !== seen.length || places.includes(undefined)) return [];

    const stands = { ...outcomeOf(rivals, places[index]!), playedAt: serverNow(), gaveWay: false };
    const others = rivals.filter(({ log }) => !continues(stands.log, log));
    noteChoices(transaction, known, [stands, ...others.map((it) => ({ ...it, gaveWay: true }))]);
    await storeGame(transaction, asStored(stands), "choice", slotOf(stands.log));
    return [stands];
  });
  finish(taken);
}

/** The practice games in progress that have a copy which gave way. */
export function gamesWithOtherCopies(): Promise<GameLog[]> {
  return transact(async (transaction) => {
    const others = copiesOf(await knownIn(transaction)).filter(({ gaveWay }) => gaveWay);
    const logs = [...(await inSlots(transaction)).values()].map(({ log }) => log);
    return logs.filter(
      (log) =>
        !KINDS[log.kind].oneAttempt &&
        others.some((other) => other.log.id === log.id && !continues(log, other.log)),
    );
  });
}

/** Makes rivals again of a practice game's copies, so that the player can choose anew. */
export function reopenChoice({ id }: GameLog): Promise<void> {
  return transact(async (transaction) => {
    const known = await knownIn(transaction);
    const others = copiesOf(known).filter(({ log, gaveWay }) => gaveWay && log.id === id);
    const choices = others.map((copy) => ({ ...copy, gaveWay: false }));
    noteChoices(transaction, known, choices);
  });
}

/** A copy that takes another's place brings its own clock, which may be behind the other's. */
export function resetClock({ log, clockMs }: Pick<CopyInPlay, "log" | "clockMs">): void {
  writeLocal(CLOCK + log.id, null);
  saveClock(log.id, clockMs);
}

/** For each of the games, puts the right copy in its slot and keeps the rest. Returns the former. */
async function settle(
  transaction: Transaction,
  copies: readonly CopyInPlay[],
  keys: ReadonlySet<string>,
): Promise<CopyInPlay[]> {
  if (keys.size === 0) return [];
  const games = await inSlots(transaction);
  const taken: CopyInPlay[] = [];
  for (const key of keys) {
    const own = copies.filter(({ log }) => gameKey(log) === key);
    const next = successor(games.get(key), own);
    if (next) {
      const game = asStored(next);
      const { stands } = await storeGame(transaction, game, "choice", slotOf(game.log));
      if (stands === game) taken.push(next);
    }
    for (const copy of own) await storeGame(transaction, asStored(copy), "diverged");
  }
  if (taken.length > 0) await orderPractice(transaction);

  const last = [...taken, ...games.values()].sort(latestFirst)[0];
  if (last && taken.includes(last)) rememberSlot(slotOf(last.log));
  return taken;
}

/** None if the game here is as far as any, or has actions that the account has not. */
function successor(
  here: CopyInPlay | undefined,
  copies: readonly CopyInPlay[],
): CopyInPlay | undefined {
  const live = copies.filter(isLive).sort(latestFirst);
  if (!here) return live[0];
  const covers = ({ log }: CopyInPlay): boolean => continues(log, here.log);
  const next = live.find(covers) ?? (copies.some(covers) ? live[0] : undefined);
  return next && isSameLog(next.log, here.log) && next.clockMs <= here.clockMs ? undefined : next;
}

/** Keeps the practice games in the order of play, whichever device they were played on. */
async function orderPractice(transaction: Transaction): Promise<void> {
  const games = new Map<Slot, GameCopy>();
  for (const slot of practiceSlots(await transaction.all("slots"))) {
    const game = await readSlot(transaction, slot);
    if (game?.log.actions.length) games.set(slot, game);
  }
  const ordered = [...games.values()].sort((a, b) => latestFirst(inPlay(a), inPlay(b)));
  for (const slot of games.keys()) transaction.put("slots", slot, slotText(ordered.shift()!));
}

function finish(taken: readonly CopyInPlay[]): void {
  taken.forEach(resetClock);
  announceChange();
}

function rivalsOf(here: CopyInPlay, known: Known): CopyInPlay[] {
  const others = copiesOf(known).filter(
    ({ log, gaveWay }) =>
      !gaveWay &&
      gameKey(log) === gameKey(here.log) &&
      !continues(here.log, log) &&
      !continues(log, here.log),
  );
  return others.length > 0 ? [here, ...others.sort(latestFirst)] : [];
}

function noteChoices(transaction: Transaction, known: Known, made: readonly CopyInPlay[]): void {
  const earlier = known.choices.filter(({ log }) => !made.some((it) => isSameLog(it.log, log)));
  transaction.put("accountCopies", "state", { ...known, choices: [...earlier, ...made] });
}

async function knownIn(transaction: Transaction): Promise<Known> {
  return { held: {}, choices: [], ...(await transaction.get("accountCopies", "state")) };
}

/** The account's copies, as they will be once it has heard this device's choices. */
function copiesOf({ held, choices }: Known): readonly CopyInPlay[] {
  return choices.reduce(addCopy, Object.values(held));
}

/** By `gameKey`. */
async function readSlots(transaction: Transaction): Promise<Map<string, GameCopy>> {
  const games = new Map<string, GameCopy>();
  for (const slot of (await transaction.all("slots")).keys()) {
    const game = await readSlot(transaction, slot as Slot);
    if (game) games.set(gameKey(game.log), game);
  }
  return games;
}

async function inSlots(transaction: Transaction): Promise<Map<string, CopyInPlay>> {
  const games = [...(await readSlots(transaction))].filter(([, { log }]) => log.actions.length);
  return new Map(games.map(([key, game]) => [key, inPlay(game)]));
}

/** A game that an earlier version saved has no time of play, so that is worked out. */
function inPlay(game: GameCopy): CopyInPlay {
  const saved = withClock(game);
  const playedAt = game.playedAt ?? Date.parse(saved.log.startedAt) + saved.clockMs;
  return { ...saved, clockMs: Math.floor(saved.clockMs), playedAt: Math.floor(playedAt) };
}

function asStored(copy: CopyInPlay): GameCopy {
  return { ...copy, summary: null };
}

/** Null for a copy that was left out, or that only a newer Faceup can read. */
function readCopy(json: unknown): CopyInPlay | null {
  const game = json === undefined ? null : readGame(json);
  if (!game?.ok || game.value.summary) return null;
  const { log, clockMs, playedAt = 0 } = game.value;
  return { log, clockMs, ...parOf(game.value), playedAt, gaveWay: fieldsOf(json).gaveWay === true };
}

function isSame(one: CopyInPlay, other: CopyInPlay): boolean {
  const isAlike = one.clockMs === other.clockMs && isLive(one) === isLive(other);
  return isAlike && isSameLog(one.log, other.log);
}

function isLive({ gaveWay }: CopyInPlay): boolean {
  return !gaveWay;
}

function latestFirst(one: CopyInPlay, other: CopyInPlay): number {
  return other.playedAt - one.playedAt;
}
