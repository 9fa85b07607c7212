import { useEffect, useMemo, useState } from "react";
import type { Stop } from "@/lib/game/timeline";

/** Even moves that were logged together get a moment each. */
const LEAST_GAP_MS = 120;

export interface Playback {
  readonly index: number;
  /** The game clock, which runs on between stops while playing. */
  readonly clockMs: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly goTo: (index: number) => void;
  readonly toggle: () => void;
  readonly setSpeed: (speed: number) => void;
}

interface Place {
  readonly stops: readonly Stop[];
  readonly index: number;
  readonly clockMs: number;
  readonly playing: boolean;
}

export function usePlayback(stops: readonly Stop[]): Playback {
  const last = stops.length - 1;
  const placeAt = (index: number, playing: boolean): Place => ({
    stops,
    index,
    clockMs: stops[index]!.state.timeMs,
    playing,
  });
  const start = useMemo(() => ({ stops, index: 0, clockMs: 0, playing: false }), [stops]);
  const [chosen, setPlace] = useState<Place>(start);
  // Another line begins at its start.
  const place = chosen.stops === stops ? chosen : start;
  const [speed, setSpeed] = useState(1);

  useEffect(() => {
    const { index, clockMs, playing } = place;
    if (!playing) return;
    const due = stops[index + 1]!.state.timeMs;
    const nextSecond = (Math.floor(clockMs / 1000) + 1) * 1000;
    const next: Place =
      nextSecond < due
        ? { ...place, clockMs: nextSecond }
        : { stops, index: index + 1, clockMs: due, playing: index + 1 < last };
    const timer = setTimeout(
      () => setPlace(next),
      (next.clockMs - clockMs || LEAST_GAP_MS) / speed,
    );
    return () => clearTimeout(timer);
  }, [place, speed, stops, last]);

  return {
    ...place,
    speed,
    setSpeed,
    goTo: (index) => setPlace(placeAt(Math.min(Math.max(index, 0), last), false)),
    toggle: () =>
      setPlace(place.index === last ? placeAt(0, last > 0) : { ...place, playing: !place.playing }),
  };
}
