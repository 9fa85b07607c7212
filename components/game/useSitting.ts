import { useEffect, useState } from "react";
import { noteDailyStart } from "@/lib/client/daily/daily";
import { type Arrival, arrive, type Obstacle } from "@/lib/client/play/arrival";
import { findPar } from "@/lib/client/play/dealer";
import { resumeSitting, saveSitting, type Sitting, startedNow } from "@/lib/client/play/sitting";
import { saveClock } from "@/lib/client/storage/savedGames";
import type { Game } from "@/lib/game/game";
import { dailyDate, type GameLog } from "@/lib/game/log";
import { type Wish } from "@/lib/table/gameLink";

export interface Seat {
  /** Null before the first game is on the table. */
  sitting: Sitting | null;
  /** Whether a wish is still being seen to. */
  waiting: boolean;
  obstacle: Obstacle | null;
  /** The practice game that the one on the table has just put aside. */
  replaced: GameLog | null;
  go: (wish: Wish) => void;
  sit: (sitting: Sitting) => void;
  change: (game: Game) => void;
  dismissObstacle: () => void;
}

/** Holds the game on the table, and keeps the device's copy of it up to date. */
export function useSitting(first: Wish): Seat {
  const [sitting, setSitting] = useState<Sitting | null>(null);
  const [wish, setWish] = useState<Wish | null>(first);
  const [obstacle, setObstacle] = useState<Obstacle | null>(null);

  useEffect(() => {
    if (!wish) return;
    let wanted = true;
    void arrive(wish)
      .catch((): Arrival => ({ type: "no-solver" }))
      .then((arrival) => {
        if (!wanted) return;
        setWish(null);
        if (arrival.type === "table") setSitting(arrival.sitting);
        else if (arrival.type !== "opening") setObstacle(arrival);
      });
    return () => void (wanted = false);
  }, [wish]);

  // An unstarted game replaces nothing, so the offer survives a run of new deals.
  const [lastBegun, setLastBegun] = useState<GameLog | null>(null);
  const { log, state } = sitting?.game ?? {};
  const begun = log?.kind === "practice" && state?.status === "playing" ? log : null;
  if (log?.actions.length && lastBegun?.id !== begun?.id) setLastBegun(begun);

  useSaving(sitting, setSitting);
  usePar(sitting, setSitting);

  function change(game: Game): void {
    const isFirstAction = sitting!.game.log.actions.length === 0;
    if (isFirstAction && game.log.kind === "daily") void noteDailyStart(dailyDate(game.log.deal)!);
    const next = isFirstAction ? startedNow(game) : game;
    setSitting((current) =>
      current?.game.log.id === game.log.id ? { ...current, game: next } : current,
    );
  }

  function go(next: Wish): void {
    setObstacle(null);
    setWish(next);
  }
  return {
    sitting,
    waiting: wish !== null,
    obstacle,
    replaced: log?.kind === "practice" ? lastBegun : null,
    go,
    sit: setSitting,
    change,
    dismissObstacle: () => setObstacle(null),
  };
}

type SetSitting = (update: (current: Sitting | null) => Sitting | null) => void;

function useSaving(sitting: Sitting | null, setSitting: SetSitting): void {
  useEffect(() => {
    if (!sitting) return;
    const { log } = sitting.game;
    // Looking at a daily is no attempt at it.
    if (log.kind === "daily" && log.actions.length === 0) return;
    void saveSitting(sitting).then((newer) => {
      if (newer) setSitting((current) => (current === sitting ? resumeSitting(newer) : current));
    });
  }, [sitting, setSitting]);

  const clock = sitting?.game.state.status === "playing" ? sitting.clock : null;
  const id = sitting?.game.log.id;
  useEffect(() => {
    if (!clock || !id) return;
    const keep = (): void => saveClock(id, clock.read());
    const timer = setInterval(keep, 1000);
    addEventListener("pagehide", keep);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", keep);
    };
  }, [clock, id]);
}

/** A practice deal's par is worked out while it is being played. */
function usePar(sitting: Sitting | null, setSitting: SetSitting): void {
  const start = sitting?.par === null ? sitting.game.state.start : null;
  useEffect(() => {
    if (!start) return;
    const search = new AbortController();
    findPar(start, search.signal).then(
      (par) =>
        setSitting((current) =>
          current?.game.state.start === start && par !== null ? { ...current, par } : current,
        ),
      // The game is as good without a par.
      () => undefined,
    );
    return () => search.abort();
  }, [start, setSitting]);
}
