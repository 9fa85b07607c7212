import type { Direction } from "./cursor";
import type { PadButton } from "./gamepad";

export type CursorCommand = Direction | "pick" | "sendOn" | "putBack" | "backOrSendOn";

export type GameCommand =
  | "undo"
  | "redo"
  | "hint"
  | "finish"
  | "restart"
  | "end"
  | "pause"
  | "menu"
  | "settings"
  | "help"
  // These lead away from the game on the table.
  | "games"
  | "newDeal"
  | "dealByNumber"
  | "daily"
  | "practice";

export type Control = { readonly cursor: CursorCommand } | { readonly game: GameCommand };

export interface KeyPress {
  readonly key: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
}

const KEYS: Record<string, Control> = {
  arrowleft: { cursor: "left" },
  arrowright: { cursor: "right" },
  arrowup: { cursor: "up" },
  arrowdown: { cursor: "down" },
  " ": { cursor: "pick" },
  enter: { cursor: "sendOn" },
  escape: { cursor: "putBack" },
  z: { game: "undo" },
  u: { game: "undo" },
  y: { game: "redo" },
  h: { game: "hint" },
  r: { game: "restart" },
  p: { game: "pause" },
  n: { game: "newDeal" },
  f: { game: "finish" },
  "?": { game: "help" },
  1: { game: "daily" },
  2: { game: "practice" },
};

/** With Ctrl, ⌘ or Alt, a key is the browser's own, apart from undo and redo. */
export function keyControl(press: KeyPress): Control | undefined {
  const key = press.key.toLowerCase();
  if (press.altKey) return undefined;
  if (!press.ctrlKey && !press.metaKey) return KEYS[key];
  return key === "z" ? { game: press.shiftKey ? "redo" : "undo" } : undefined;
}

export const PAD_CONTROLS: Record<PadButton, Control> = {
  left: { cursor: "left" },
  right: { cursor: "right" },
  up: { cursor: "up" },
  down: { cursor: "down" },
  a: { cursor: "pick" },
  b: { cursor: "backOrSendOn" },
  x: { game: "undo" },
  y: { game: "hint" },
  leftBumper: { game: "finish" },
  rightBumper: { game: "redo" },
  back: { game: "menu" },
  start: { game: "pause" },
};
