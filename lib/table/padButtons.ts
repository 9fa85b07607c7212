// A controller's states, as presses and repeats.
import { isDirection, type PadButton } from "./controls";

/** The standard mapping's buttons, by index. */
const BUTTONS = {
  0: "a",
  1: "b",
  2: "x",
  3: "y",
  4: "leftBumper",
  5: "rightBumper",
  8: "back",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
} as const;

export interface PadState {
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** For each button that is down, when it next fires. */
export type HeldButtons = ReadonlyMap<PadButton, number>;

const DEAD_ZONE = 0.5;
const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 110;

function buttonsDown({ buttons, axes: [x = 0, y = 0] }: PadState): PadButton[] {
  const down: PadButton[] = Object.entries(BUTTONS)
    .filter(([index]) => buttons[Number(index)]?.pressed)
    .map(([, name]) => name);
  if (Math.hypot(x, y) < DEAD_ZONE) return down;
  const sideways = Math.abs(x) >= Math.abs(y);
  return [...down, sideways ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down"];
}

/** One poll: a button fires when it goes down, and a direction repeats while it stays down. */
export function pollPads(
  pads: readonly PadState[],
  before: HeldButtons,
  now: number,
): { fired: PadButton[]; held: HeldButtons } {
  const fired: PadButton[] = [];
  const held = new Map<PadButton, number>();
  for (const button of new Set(pads.flatMap(buttonsDown))) {
    const due = before.get(button);
    if (due !== undefined && now < due) {
      held.set(button, due);
      continue;
    }
    fired.push(button);
    const wait = due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS;
    held.set(button, isDirection(button) ? now + wait : Infinity);
  }
  return { fired, held };
}
