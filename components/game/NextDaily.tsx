import { type ReactNode, useEffect, useReducer } from "react";
import { timeUntil } from "./dailyWords";

export function NextDaily({ at }: { at: string }): ReactNode {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 15_000);
    return () => clearInterval(timer);
  }, []);
  return `Next daily in ${timeUntil(at)}`;
}
