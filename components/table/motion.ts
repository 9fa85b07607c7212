import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { later } from "@/components/play/onDemand";
import { isFoundation } from "@/lib/engine/pile";
import { isWon, type Position } from "@/lib/engine/position";
import { keyControl } from "@/lib/table/controls";
import { cardSpots, type Layout, type Spot } from "@/lib/table/layout";
import { cardElement, translate } from "./Card";

let celebration: typeof dealIn | null = null;
later(async () => (celebration = (await import("./celebration")).celebrate));

/** Starts above every card as dealt. */
let topLayer = 100;

/** Whatever moves ends on top of its pile, so the layer that it flies at never has to be undone. */
export function raise(element: HTMLElement): void {
  element.style.zIndex = String(++topLayer);
}

/**
 * The style sheet glides each card to its place. This keeps the travellers on top, and sends
 * cards home one after another. `before` is by card id, and `after` holds whole piles.
 */
export function fly(deck: HTMLElement, before: Spot[], after: Spot[], glideMs: number): void {
  const arrivals = after.filter(({ card, pile, depth }) => {
    const was = before[card.id]!;
    return pile !== was.pile || depth !== was.depth;
  });
  // A jump in a replay can slip a card in under one that stays, which must then rise too.
  const moved = after
    .filter((spot) => arrivals.some(({ pile, depth }) => pile === spot.pile && depth <= spot.depth))
    .sort((a, b) => a.depth - b.depth);
  const waitsItsTurn = (spot: Spot): boolean =>
    isFoundation(spot.pile) &&
    (before[spot.card.id]!.count > 1 ||
      moved.some((other) => other.pile === spot.pile && other.depth < spot.depth));
  const queue = moved.filter(waitsItsTurn);
  const interval = glideMs * Math.min(0.65, 6 / queue.length);

  for (const spot of moved) {
    const element = cardElement(deck, spot.card.id);
    element.style.transitionDelay = `${(queue.indexOf(spot) + 1) * interval}ms`;
    raise(element);
  }
}

function dealIn(deck: HTMLElement, layout: Layout, spots: Spot[], glideMs: number): Animation[] {
  const dealer = translate((layout.table.width - layout.card.width) / 2, layout.table.height);
  return spots.map((spot) => {
    const turn = spot.depth * 8 + (spot.x - layout.left) / layout.pitch;
    return cardElement(deck, spot.card.id).animate(
      [
        { offset: 0, transform: `${dealer} rotate(-14deg)`, opacity: 0 },
        { offset: 0.2, opacity: 1 },
      ],
      {
        delay: Math.max(0, turn) * glideMs * 0.055,
        duration: glideMs * 2,
        easing: "ease-out",
        fill: "backwards",
      },
    );
  });
}

interface FlourishOptions {
  deck: RefObject<HTMLElement | null>;
  layout: Layout;
  position: Position;
  glideMs: number;
  deals: boolean;
  onCelebrated: (() => void) | undefined;
}

/** The deal and the celebration. Any input skips them, and one that skips the celebration does no more. */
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
    for (const flight of (started || []).splice(0)) flight.cancel();
  });

  const begin = useEffectEvent((opening: boolean) => {
    if (won && onCelebrated) void perform(opening ? null : celebration).then(() => celebrated());
    else if (opening && deals) void perform(dealIn);
  });
  useLayoutEffect(() => {
    begin(!opened.current);
    opened.current = true;
  }, [won]);

  const skip = useEffectEvent((event: Event) => {
    const skipped = flights.current.splice(0);
    for (const flight of skipped) flight.cancel();
    const isBrowsers = event instanceof KeyboardEvent && !keyControl(event);
    if (won && skipped.length > 0 && !isBrowsers) event.preventDefault();
  });
  useEffect(() => {
    const events = ["pointerdown", "keydown", "gamepadinput"];
    for (const type of events) addEventListener(type, skip, true);
    return () => events.forEach((type) => removeEventListener(type, skip, true));
  }, []);
}
