import { useEffect, useState } from "react";

/** Whole seconds left, rounded up, by the clock `now`. */
export function useSecondsUntil(moment: string, now: () => number): number {
  const [seconds, setSeconds] = useState(() => secondsUntil(moment, now()));
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsUntil(moment, now())), 100);
    return () => clearInterval(timer);
  }, [moment, now]);
  return seconds;
}

function secondsUntil(moment: string, now: number): number {
  return Math.max(0, Math.ceil((Date.parse(moment) - now) / 1000));
}
