import { noteDailyStart } from "@/lib/client/daily/daily";
import { historyRevision } from "@/lib/client/storage/changes";
import { finishedDaily } from "@/lib/client/storage/history";
import {
  endOldestAside,
  loadSavedGames,
  saveClock,
  type SavedGame,
  saveGame,
} from "@/lib/client/storage/savedGames";
import { createStore } from "@/lib/client/store";
import { KINDS } from "@/lib/game/kinds";
import { type GameLog, rankedDate } from "@/lib/game/log";
import { parOf } from "@/lib/game/par";
import type { GameSession } from "@/lib/session/session";
import { isBegun, type Snapshot } from "@/lib/session/snapshot";
import type { GameRequest } from "@/lib/table/gameLink";
import { refreshDailies } from "./dailies";
import { findGame, newGame, type Obstacle, rememberSlot, slotOf } from "./findGame";
import { afterPaint, beginningOf, openSession } from "./session";

export interface Solo {
  /** Null before the first game is on the table. */
  readonly session: GameSession | null;
  /** Whether a request is still being seen to. */
  readonly waiting: boolean;
  readonly obstacle: Obstacle | null;
  /** The practice game that was last left unfinished for another. */
  readonly putAside: GameLog | null;
  /** The older ones that were ended to make room for it. */
  readonly dropped: readonly GameLog[];
}

export const NO_GAME: Solo = {
  session: null,
  waiting: true,
  obstacle: null,
  putAside: null,
  dropped: [],
};

/** The daily or practice game on the table, and the way from one such game to the next. */
export const solo = createStore(NO_GAME);

let requests = 0;
let lastSaved: Snapshot | null = null;

/** Only the latest request is answered. `obstacle` says why, if the player did not ask. */
export function requestGame(request: GameRequest, obstacle: Obstacle | null = null): void {
  update({ waiting: true, obstacle });
  // The search goes through the saved games, which must include this one as it is now.
  save();
  const turn = ++requests;
  void findGame(request)
    .catch((): Obstacle => ({ type: "no-solver" }))
    .then((found) => {
      if (turn !== requests) return;
      if (found && "log" in found) putOnTable(found);
      else update({ waiting: false, obstacle: found });
    });
}

/** Deals the same cards again, as a new practice game, and gives its id. */
export function playAgain(): string {
  const { snapshot } = solo.get().session!;
  const { deal, rules } = snapshot.game.log;
  requests++;
  const game = newGame("practice", deal, rules, snapshot);
  putOnTable(game);
  return game.log.id;
}

export function dismissObstacle(): void {
  update({ obstacle: null });
}

function update(changes: Partial<Solo>): void {
  solo.set({ ...solo.get(), ...changes });
}

function putOnTable(saved: SavedGame): void {
  const { session: old } = solo.get();
  save();
  keepClock();
  old?.close();

  const session = openSession(beginningOf(saved));
  session.subscribe(({ type, before, after }) => {
    afterPaint(save);
    const date = rankedDate(after.game.log);
    const starts = type !== "updated" && isBegun(after) && !isBegun(before);
    if (starts && date)
      afterPaint(() => void Promise.all([noteDailyStart(date), refreshDailies()]));
  });
  session.seekPar();
  const timer = setInterval(keepClock, 1000);
  session.signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("pagehide", keepClock, { signal: session.signal });
  const unwatch = historyRevision.subscribe(() => void leaveIfDayIsDone(session));
  session.signal.addEventListener("abort", unwatch);

  // An unstarted game replaces nothing, so the offer to go back survives a run of new deals.
  const left = old &&
    isBegun(old.snapshot) && { putAside: ifUnfinishedPractice(old.snapshot), dropped: [] };
  update({ session, waiting: false, ...left });
  save();
  void endOldestAside().then((ended) => update({ dropped: [...solo.get().dropped, ...ended] }));
  void refreshDailies();
}

/** Once the server has taken another game for the day, this attempt goes on as practice. */
async function leaveIfDayIsDone({ snapshot, signal }: GameSession): Promise<void> {
  const { log, state } = snapshot.game;
  const date = rankedDate(log);
  if (!date || !isBegun(snapshot) || state.status !== "playing") return;
  const [result, saved] = [await finishedDaily(date), await loadSavedGames()];
  if (result && result.log.id !== log.id && !saved.has(slotOf(log)) && !signal.aborted) {
    requestGame({ type: "daily", date }, { type: "day-done", date });
  }
}

function ifUnfinishedPractice({ game: { log, state } }: Snapshot): GameLog | null {
  return slotOf(log) === "practice" && state.status === "playing" ? log : null;
}

/** Stores the game as it is now, if it has changed. Another tab's further copy takes its place. */
function save(): void {
  const { session } = solo.get();
  if (!session) return;
  const { game, par } = session.snapshot;
  if (game === lastSaved?.game && par === lastSaved.par) return;
  lastSaved = session.snapshot;
  // Looking at a deal is no attempt at it.
  if (KINDS[game.log.kind].oneAttempt && !isBegun(lastSaved)) return;

  const slot = slotOf(game.log);
  rememberSlot(slot);
  const saved = { log: game.log, clockMs: session.clockMs(), ...parOf(lastSaved) };
  void saveGame(slot, saved).then(({ newer }) => {
    // After a later action, that action's save hears the same.
    if (newer && session.snapshot.game === game) session.adopt(beginningOf(newer));
  });
}

function keepClock(): void {
  const { session } = solo.get();
  if (session?.snapshot.game.state.status !== "playing") return;
  saveClock(session.snapshot.game.log.id, session.clockMs());
}
