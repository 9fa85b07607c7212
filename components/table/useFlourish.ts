import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { isWon, type Position } from "@/lib/engine/position";
import { cardSpots, type Layout } from "@/lib/table/layout";
import { celebrate, dealIn } from "./motion";

interface FlourishOptions {
  deck: RefObject<HTMLElement | null>;
  layout: Layout;
  position: Position;
  glideMs: number;
  deals: boolean;
  onCelebrated: (() => void) | undefined;
}

/** The deal and the celebration. Any input skips them. */
export function useFlourish(options: FlourishOptions): void {
  const { deck, layout, position, glideMs, deals, onCelebrated } = options;
  const won = isWon(position);
  const opened = useRef(false);
  const flights = useRef<Animation[]>([]);
  const celebrated = useEffectEvent(() => onCelebrated?.());

  const perform = useEffectEvent(async (flourish: typeof dealIn | null) => {
    const started =
      glideMs > 0 && flourish?.(deck.current!, layout, cardSpots(layout, position), glideMs);
    flights.current = started || [];
    await Promise.allSettled(flights.current.map((flight) => flight.finished));
    // A finished animation lingers, and keeps its card's glides off the compositor.
    for (const flight of started || []) flight.cancel();
  });

  const begin = useEffectEvent((opening: boolean) => {
    if (won && onCelebrated) void perform(opening ? null : celebrate).then(() => celebrated());
    else if (opening && deals) void perform(dealIn);
  });
  useLayoutEffect(() => {
    begin(!opened.current);
    opened.current = true;
  }, [won]);

  useEffect(() => {
    const skip = (): void => flights.current.splice(0).forEach((flight) => flight.cancel());
    const events = ["pointerdown", "keydown", "gamepadinput"];
    for (const type of events) addEventListener(type, skip, true);
    return () => events.forEach((type) => removeEventListener(type, skip, true));
  }, []);
}
