export interface GameClock {
  /** Milliseconds of play. */
  read(): number;
  /** Absent on a clock that never stops. */
  run?(running: boolean): void;
}

/** A stopwatch on elapsed time, so that changing the device's date does nothing to it. */
export function createClock(startMs: number, now = (): number => performance.now()): GameClock {
  let banked = startMs;
  let since: number | null = null;
  const read = (): number => banked + (since === null ? 0 : now() - since);
  return {
    read,
    run(running) {
      banked = read();
      since = running ? now() : null;
    },
  };
}
