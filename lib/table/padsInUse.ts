import type { PadState } from "./padButtons";

interface Pad extends PadState {
  readonly index: number;
  readonly mapping: string;
}

/** Where a stick or a button came to rest, and when. */
interface Pose {
  readonly x: number;
  readonly y: number;
  readonly since: number;
  /** False while it is still as it was when the controller appeared. */
  readonly moved: boolean;
}

export type Poses = ReadonlyMap<string, Pose>;

/** A worn stick wanders by less than this. */
const DRIFT = 0.3;
/** Long enough to go round the table twice. What stays put for longer is not in a hand. */
const LONGEST_HOLD_MS = 3000;
/** A browser reveals a controller at its first press, which counts if it is let go this soon. */
const WAKING_TAP_MS = 400;

/**
 * The standard controllers, showing only what a hand is doing: a jammed button is up, and a stick
 * that rests off centre is centred. On any other device, an axis may be a pedal or a throttle.
 */
export function padsInUse(
  connected: readonly (Pad | null)[],
  before: Poses,
  now: number,
): { pads: PadState[]; poses: Poses } {
  const poses = new Map<string, Pose>();
  function isInHand(id: string, x: number, y: number): boolean {
    const last = before.get(id);
    const stays = last && Math.hypot(x - last.x, y - last.y) < DRIFT;
    const pose = stays ? last : { x, y, since: now, moved: Boolean(last) };
    poses.set(id, pose);
    return pose.moved && now - pose.since < LONGEST_HOLD_MS;
  }
  function isPressed(id: string, down: boolean): boolean {
    const last = before.get(id);
    const wokeIt = last?.x === 1 && !last.moved && now - last.since < WAKING_TAP_MS;
    return isInHand(id, Number(down), 0) && (down || wokeIt);
  }

  const pads = connected
    .filter((pad): pad is Pad => pad?.mapping === "standard")
    .map(({ index, buttons, axes: [x = 0, y = 0] }) => ({
      buttons: buttons.map(({ pressed }, n) => ({ pressed: isPressed(`${index} ${n}`, pressed) })),
      axes: isInHand(`${index} stick`, x, y) ? [x, y] : [],
    }));
  return { pads, poses };
}
