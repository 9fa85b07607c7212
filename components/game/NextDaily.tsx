import { type ReactNode, useEffect, useReducer } from "react";
import { timeUntil } from "./dailyWords";

export function NextDaily({ at, short }: { at: string; short?: boolean }): ReactNode {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 15_000);
    return () => clearInterval(timer);
  }, []);
  return `Next ${short ? "" : "daily "}in ${timeUntil(at)}`;
}
