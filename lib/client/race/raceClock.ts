import { serverNow } from "@/lib/client/network/serverClock";

/** News that seems older than this was not merely slow: the clock here is ahead. */
const SLOWEST_NEWS_MS = 2000;

export interface RaceClock {
  /** The server's time, in milliseconds since 1970. */
  readonly now: () => number;
  readonly hear: (serverTime: number) => void;
}

/** Counts elapsed time from the quickest news, so neither lag nor the device's date makes it jump. */
export function createRaceClock(elapsed = (): number => performance.now()): RaceClock {
  let offset = serverNow() - elapsed();
  let heard = false;
  return {
    now: () => offset + elapsed(),
    hear(serverTime) {
      const lag = offset + elapsed() - serverTime;
      if (!heard || lag < 0 || lag > SLOWEST_NEWS_MS) offset -= lag;
      heard = true;
    },
  };
}
