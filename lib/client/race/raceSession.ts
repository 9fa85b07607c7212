import { type Race, raceLog, type Seat, seatSchema } from "@/lib/api/race";
import { fetchJson, type HttpProblem, type HttpResult } from "@/lib/client/network/http";
import { createStore, type Store } from "@/lib/client/store";
import { unwrap } from "@/lib/engine/result";
import { type Game, openGame } from "@/lib/game/game";
import { continues } from "@/lib/game/log";
import { createRaceClock } from "./raceClock";
import { followRace } from "./raceEvents";
import { discardRaceGame, loadRaceGame, outOfTime, saveRaceGame } from "./raceSaves";
import { createRaceSender, type RaceSender, untilAnswered } from "./raceSender";

export interface RaceState {
  /** As last heard. */
  readonly race: Race | null;
  /** Why there is no news of it now. */
  readonly problem: HttpProblem | null;
  /** Null for a watcher, and undefined until the server has said. */
  readonly seat: Seat | null | undefined;
  readonly game: Game | null;
  /** Whether moves are waiting for the server. */
  readonly delayed: boolean;
  /** Why the server last refused a batch. */
  readonly refusal: string | null;
}

export const UNKNOWN_RACE: RaceState = {
  race: null,
  problem: null,
  seat: undefined,
  game: null,
  delayed: false,
  refusal: null,
};

export interface RaceSession {
  readonly state: Store<RaceState>;
  /** The server's time, in milliseconds since 1970. */
  readonly now: () => number;
  /** Follows the race until the function that it returns is called. */
  readonly open: () => () => void;
  readonly play: (game: Game) => void;
  /** For after joining or leaving. */
  readonly reloadSeat: () => Promise<void>;
}

/** Keeps one race, the game on this device and the server's copy of its log in step. */
export function createRaceSession(code: string): RaceSession {
  const state = createStore(UNKNOWN_RACE);
  const update = (changes: Partial<RaceState>): void => state.set({ ...state.get(), ...changes });
  const clock = createRaceClock();
  let sender: RaceSender | null = null;
  let seating = new AbortController();

  function play(game: Game): void {
    const isOver = state.get().race?.phase === "over";
    const kept = isOver && game.state.status === "playing" ? outOfTime(game) : game;
    update({ game: kept });
    void saveRaceGame(code, kept);
    if (!isOver) sender?.send(kept.log.actions);
  }

  function hear(news: HttpResult<Race>): void {
    if (!news.ok) return update({ problem: news.error });
    const { race: before, seat, game } = state.get();
    const race = news.value;
    clock.hear(Date.parse(race.now));
    update({ race, problem: null });

    const own = race.racers.find(({ id }) => id === seat?.id);
    // Another tab may have joined, or another device may have played.
    const hasLeftLobby = before?.phase === "lobby" && race.phase !== "lobby";
    if (hasLeftLobby || (own && game && sender && isBehind(game, own))) void reloadSeat();
    else if (race.board && !before?.board) void sitDown(seating.signal);
    else if (race.phase === "over" && sender && game?.state.status === "playing") play(game);
  }

  async function reloadSeat({ overruled = false } = {}): Promise<void> {
    stopSending();
    const { signal } = (seating = new AbortController());
    const ask = (): Promise<HttpResult<Seat>> => fetchJson(`/api/races/${code}/me`, seatSchema);
    const answer = await untilAnswered(ask, signal);
    if (!answer) return;
    update(answer.ok ? { seat: answer.value } : { seat: null, game: null });
    await sitDown(signal, overruled);
  }

  /** The device's log stands if it only adds to the server's. Otherwise the server's does. */
  async function sitDown(signal: AbortSignal, overruled = false): Promise<void> {
    const { race, seat } = state.get();
    const stored = race && seat && raceLog(race, seat.id, seat.actions);
    if (!stored) return;
    const saved = await loadRaceGame(code, stored.id);
    const stands = (game: Game | null): boolean =>
      !overruled && game !== null && continues(game.log, stored);
    if (saved && !stands(saved)) await discardRaceGame(code);
    if (signal.aborted) return;

    sender?.stop();
    sender = createRaceSender(code, stored.actions.length, {
      onDelay: (delayed) => update({ delayed }),
      onRefusal({ code: cause, detail }) {
        update({ refusal: cause === "missing-actions" ? null : detail });
        void reloadSeat({ overruled: cause !== "missing-actions" });
      },
    });
    play([state.get().game, saved].find(stands) ?? unwrap(openGame(stored)));
  }

  function stopSending(): void {
    seating.abort();
    sender?.stop();
    sender = null;
  }

  function open(): () => void {
    // After a reload the game is back before the server answers, or without it.
    void loadRaceGame(code).then((game) => {
      if (game && state.get().seat !== null && !state.get().game) update({ game });
    });
    void reloadSeat();
    const unfollow = followRace(code, hear);
    return () => {
      unfollow();
      stopSending();
    };
  }

  return { state, now: clock.now, open, play, reloadSeat };
}

function isBehind({ state }: Game, { moves, status }: Race["racers"][number]): boolean {
  const hasFinished = status === "won" || status === "gave-up";
  return moves > state.moves || (hasFinished && state.status === "playing");
}
