import { type RefObject, useLayoutEffect, useRef } from "react";
import { isFoundation } from "@/lib/engine/pile";
import type { Position } from "@/lib/engine/position";
import { type Hit, hitTest, overlappedPiles } from "@/lib/table/hitTest";
import { canLift, type Intent, type Response, type TapSetting } from "@/lib/table/intent";
import { cardSpots, type Layout, pileSpots, type Point, type Spot } from "@/lib/table/layout";
import type { Drag } from "./drag";
import type { TableHandlers } from "./useTableEvents";

const DRAG_THRESHOLD = { mouse: 4, touch: 8 };
const HOLD_MS = 450;
const DOUBLE_TAP = { ms: 350, distance: 16 };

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

interface PointerOptions {
  table: RefObject<HTMLElement | null>;
  layout: Layout;
  position: Position;
  tap: TapSetting;
  holding: boolean;
  act: (intent: Intent) => Response;
  carry: (run: Spot[]) => Drag;
  /** Lights up the cards needed next, or stops. */
  peek: (on: boolean) => void;
}

/** Turns mouse, touch and pen into intents. Coordinates stay out of React's state. */
export function usePointer(options: PointerOptions): TableHandlers {
  const { table, layout, position, tap, holding, act, carry, peek } = options;
  const press = useRef<Press | null>(null);
  const lastSendingTap = useRef<(Point & { time: number }) | null>(null);

  function endPress(): void {
    abandon(press);
    peek(false);
  }
  // Turning the device, or an undo from the keyboard, pulls the table from under a drag.
  useLayoutEffect(() => abandon(press), [layout, position]);

  /** The card that belongs under the pointer, or else one that is flying past it. */
  function grabbed(event: MouseEvent, hit: Hit | null, origin: Point): Press["grab"] {
    if (hit && canLift(position, hit)) return pileSpots(layout, position, hit.pile).at(-hit.count)!;
    const element = (event.target as Element).closest<HTMLElement>("[data-id]");
    const seen = element && cardSpots(layout, position)[Number(element.dataset.id)];
    if (!seen || !canLift(position, seen)) return null;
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
    const { move } = act({ type: "tap", hit, setting: tap });
    if (move && !holding) lastSendingTap.current = { ...start, time: event.timeStamp };
  }

  return {
    pointerdown(event) {
      const origin = table.current!.getBoundingClientRect();
      const start = pointOf(event, origin);
      const hit = hitTest(layout, position, start);
      if (event.button === 2 && hit?.count) act({ type: "sendOn", pile: hit.pile });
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
        const hit = hitTest(layout, position, point);
        peek(hit !== null && isFoundation(hit.pile));
      }
      if (current?.pointerId !== event.pointerId || !current.grab) return;
      if (!current.drag) {
        const threshold = DRAG_THRESHOLD[event.pointerType === "mouse" ? "mouse" : "touch"];
        if (distance(pointOf(event, current.origin), current.start) < threshold) return;
        clearTimeout(current.holdTimer);
        peek(false);
        const run = pileSpots(layout, position, current.grab.pile).slice(-current.grab.count);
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
      if (!grab || !drag) return void act({ type: "putBack" });
      const over = overlappedPiles(layout, position, draggedCorner(event, current, grab));
      act({ type: "drop", held: { from: grab.pile, count: grab.count }, over });
    },

    pointercancel(event) {
      if (press.current?.pointerId === event.pointerId) endPress();
    },
    // Otherwise the browser looks for gestures and adds mouse events, each with its own hit test.
    touchstart: (event) => event.cancelable && event.preventDefault(),
    pointerleave: ({ target }) => target === table.current && peek(false),
    contextmenu: (event) => event.preventDefault(),
  };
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
