import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { isFoundation } from "@/lib/engine/pile";
import type { Layout, Spot } from "@/lib/table/layout";
import { celebrate, dealIn, fly } from "./motion";

interface Motion {
  table: RefObject<HTMLElement | null>;
  layout: Layout;
  spots: Spot[];
  glideMs: number;
  deals: boolean;
  onCelebrated: (() => void) | undefined;
}

/** Animates what has already happened: the state never waits for it. */
export function useMotion({ table, layout, spots, glideMs, deals, onCelebrated }: Motion): void {
  const shown = useRef<Spot[] | null>(null);
  const flourish = useRef<Animation[]>([]);
  const celebrated = useEffectEvent(() => onCelebrated?.());

  const animate = useEffectEvent((before: Spot[] | null) => {
    const element = table.current!;
    if (!before) {
      if (allHome(spots)) celebrated();
      else if (deals && glideMs > 0) flourish.current = dealIn(element, layout, spots, glideMs);
      return;
    }
    const landed = fly(element, before, spots, glideMs);
    if (!onCelebrated || allHome(before) || !allHome(spots)) return;
    flourish.current = glideMs > 0 ? celebrate(element, layout, spots, landed) : [];
    void Promise.allSettled(flourish.current.map((flight) => flight.finished)).then(() =>
      celebrated(),
    );
  });

  useLayoutEffect(() => {
    animate(shown.current);
    shown.current = spots;
  }, [spots]);

  useEffect(() => {
    const skip = (): void => flourish.current.splice(0).forEach((flight) => flight.finish());
    const events = ["pointerdown", "keydown", "gamepadinput"];
    for (const type of events) addEventListener(type, skip, true);
    return () => events.forEach((type) => removeEventListener(type, skip, true));
  }, []);
}

function allHome(spots: Spot[]): boolean {
  return spots.every((spot) => isFoundation(spot.pile));
}
