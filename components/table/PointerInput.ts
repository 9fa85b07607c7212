import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { isFoundation } from "@/lib/engine/pile";
import type { Position } from "@/lib/engine/position";
import type { GameSession } from "@/lib/session/session";
import { canLift, type TapSetting } from "@/lib/table/intent";
import {
  cardSpots,
  type Hit,
  hitTest,
  type Layout,
  overlappedPiles,
  pileSpots,
  type Point,
  type Spot,
} from "@/lib/table/layout";
import type { Drag } from "./painter";

const DRAG_THRESHOLD = { mouse: 4, touch: 8 };
const HOLD_MS = 450;
const DOUBLE_TAP = { ms: 350, distance: 16 };

/** All that a tap, a drag or a key sets off, whether or not the table has a use for it. */
const EVENT_TYPES = [
  ...["pointerover", "pointerdown", "pointermove", "pointerup", "pointercancel", "pointerout"],
  ...["pointerleave", "gotpointercapture", "lostpointercapture", "contextmenu", "focusout"],
  ...["touchstart", "touchmove", "touchend"],
  ...["mouseover", "mousedown", "mousemove", "mouseup", "mouseout"],
  ...["transitionrun", "transitionstart", "transitionend", "transitioncancel"],
];

interface Press {
  readonly pointerId: number;
  /** The table's corner on the screen, measured once. */
  readonly origin: Point;
  readonly start: Point;
  readonly hit: Hit | null;
  /** The card to drag, and where its corner was. */
  readonly grab: (Hit & Point) | null;
  readonly holdTimer: number;
  drag?: Drag;
}

interface PointerProps {
  table: RefObject<HTMLElement | null>;
  layout: Layout;
  session: GameSession;
  tap: TapSetting;
  carry: (run: Spot[]) => Drag;
  /** Lights up the cards needed next, or stops. */
  peek: (on: boolean) => void;
}

/** Turns mouse, touch and pen into intents. Coordinates stay out of React's state. */
export function PointerInput({ table, layout, session, tap, carry, peek }: PointerProps): null {
  const position = (): Position => session.snapshot.game.state.position;
  const press = useRef<Press | null>(null);
  const lastSendingTap = useRef<(Point & { time: number }) | null>(null);

  function endPress(): void {
    abandon(press);
    peek(false);
  }
  // Turning the device, or an undo from the keyboard, pulls the table from under a drag.
  useLayoutEffect(() => {
    const unsubscribe = session.subscribe(({ before, after }) => {
      if (before.game.state.position !== after.game.state.position) abandon(press);
    });
    return () => {
      unsubscribe();
      abandon(press);
    };
  }, [layout, session]);

  /** The card that belongs under the pointer, or else one that is flying past it. */
  function grabbed(event: MouseEvent, hit: Hit | null, origin: Point): Press["grab"] {
    if (hit && canLift(position(), hit))
      return pileSpots(layout, position(), hit.pile).at(-hit.count)!;
    const element = (event.target as Element).closest<HTMLElement>("[data-id]");
    const seen = element && cardSpots(layout, position())[Number(element.dataset.id)];
    if (!seen || !canLift(position(), seen)) return null;
    return { ...seen, ...minus(element.getBoundingClientRect(), origin) };
  }

  function finishTap(event: MouseEvent, { hit, start }: Press): void {
    const last = lastSendingTap.current;
    lastSendingTap.current = null;
    const isEcho =
      last &&
      event.timeStamp - last.time < DOUBLE_TAP.ms &&
      distance(start, last) < DOUBLE_TAP.distance;
    if (isEcho) return;
    const { held, game } = session.snapshot;
    session.dispatch({ type: "tap", hit, setting: tap });
    const sent = !held && session.snapshot.game !== game;
    if (sent) lastSendingTap.current = { ...start, time: event.timeStamp };
  }

  useTableEvents(table, {
    pointerdown(event) {
      const origin = table.current!.getBoundingClientRect();
      const start = pointOf(event, origin);
      const hit = hitTest(layout, position(), start);
      if (event.button === 2 && hit?.count) session.dispatch({ type: "sendOn", pile: hit.pile });
      if (event.button !== 0 || press.current?.drag) return;
      // A second finger, or a resting palm, must not leave the table deaf: the newest press counts.
      endPress();
      // A finger is captured already.
      if (event.pointerType !== "touch") table.current!.setPointerCapture(event.pointerId);
      const holdTimer = window.setTimeout(() => peek(true), HOLD_MS);
      const grab = grabbed(event, hit, origin);
      press.current = { pointerId: event.pointerId, origin, start, hit, grab, holdTimer };
    },

    pointermove(event) {
      const current = press.current;
      if (!current && event.pointerType === "mouse") {
        const point = pointOf(event, table.current!.getBoundingClientRect());
        const hit = hitTest(layout, position(), point);
        peek(hit !== null && isFoundation(hit.pile));
      }
      if (current?.pointerId !== event.pointerId || !current.grab) return;
      if (!current.drag) {
        const threshold = DRAG_THRESHOLD[event.pointerType === "mouse" ? "mouse" : "touch"];
        if (distance(pointOf(event, current.origin), current.start) < threshold) return;
        clearTimeout(current.holdTimer);
        peek(false);
        const run = pileSpots(layout, position(), current.grab.pile).slice(-current.grab.count);
        current.drag = carry(run);
      }
      current.drag.moveTo(draggedCorner(event, current, current.grab));
    },

    pointerup(event) {
      const current = press.current;
      if (current?.pointerId !== event.pointerId) return;
      endPress();
      const { grab, drag } = current;
      // An unsteady finger that hardly left the spot meant a tap.
      const travelled = distance(pointOf(event, current.origin), current.start);
      if (travelled < layout.card.width * 0.3) return finishTap(event, current);
      if (!grab || !drag) return void session.dispatch({ type: "putBack" });
      const over = overlappedPiles(layout, position(), draggedCorner(event, current, grab));
      session.dispatch({ type: "drop", held: { from: grab.pile, count: grab.count }, over });
    },

    pointercancel(event) {
      if (press.current?.pointerId === event.pointerId) endPress();
    },
    // Otherwise the browser looks for gestures and adds mouse events, each with its own hit test.
    touchstart: (event) => event.cancelable && event.preventDefault(),
    pointerleave: ({ target }) => target === table.current && peek(false),
    contextmenu: (event) => event.preventDefault(),
  });
  return null;
}

type TableHandlers = {
  readonly [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => void;
};

/**
 * Takes the table's events at the window, before they reach React's root. React would search its
 * tree twice for each of them, which costs a slow phone more than the move itself.
 */
function useTableEvents(table: RefObject<HTMLElement | null>, handlers: TableHandlers): void {
  const handle = useEffectEvent((event: Event) =>
    handlers[event.type as keyof WindowEventMap]?.(event as never),
  );

  useEffect(() => {
    const element = table.current!;
    function intercept(event: Event): void {
      if (!(event.target instanceof Node && element.contains(event.target))) return;
      event.stopPropagation();
      handle(event);
    }
    for (const type of EVENT_TYPES) {
      addEventListener(type, intercept, { capture: true, passive: type === "touchmove" });
    }
    return () => EVENT_TYPES.forEach((type) => removeEventListener(type, intercept, true));
  }, [table]);
}

function abandon(press: RefObject<Press | null>): void {
  clearTimeout(press.current?.holdTimer);
  press.current?.drag?.release();
  press.current = null;
}

function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function pointOf(event: MouseEvent, origin: Point): Point {
  return minus({ x: event.clientX, y: event.clientY }, origin);
}

/** The card keeps its offset from the pointer. */
function draggedCorner(event: MouseEvent, press: Press, grab: Point): Point {
  return minus(pointOf(event, press.origin), minus(press.start, grab));
}
