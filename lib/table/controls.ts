import { COLUMNS, isColumn, type Pile } from "@/lib/engine/pile";
import { pilesOf, type Position } from "@/lib/engine/position";
import type { Held, Intent } from "./intent";
import { type Layout, pileOrigin } from "./layout";

export type Direction = "left" | "right" | "up" | "down";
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
  | "back"
  | "games"
  | "newDeal"
  | "dealByNumber"
  | "daily"
  | "practice";

export type Control = { readonly cursor: CursorCommand } | { readonly game: GameCommand };

interface KeyPress {
  readonly key: string;
  readonly code: string;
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
  "؟": { game: "help" },
  1: { game: "daily" },
  2: { game: "practice" },
};

/** A letter of another alphabet, or what Shift makes of the Z key in Arabic and in Thai. */
const NOT_LATIN = /(?!\p{sc=Latin})[\p{L}\p{M}]|^[~(]/u;

/** On a layout without Latin letters, what the key would type on QWERTY. Dvorak keeps its own. */
export function latinKey({ key, code }: KeyPress): string {
  const place = NOT_LATIN.test(key) && /^Key(.)/.exec(code);
  return place ? place[1]!.toLowerCase() : key;
}

/** With Ctrl, ⌘ or Alt, a key is the browser's own, apart from undo and redo. */
export function keyControl(press: KeyPress): Control | undefined {
  // AZERTY types its digits only with Shift.
  const digit = !press.shiftKey && /^Digit(.)/.exec(press.code)?.[1];
  const key = digit || latinKey(press).toLowerCase();
  if (press.altKey) return undefined;
  if (!press.ctrlKey && !press.metaKey) return KEYS[key];
  return key === "z" ? { game: press.shiftKey ? "redo" : "undo" } : undefined;
}

export type PadButton =
  Direction | "a" | "b" | "x" | "y" | "leftBumper" | "rightBumper" | "back" | "start";

export function isDirection(button: PadButton): button is Direction {
  return button === "left" || button === "right" || button === "up" || button === "down";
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

/** What a command means with the cursor on `pile`: an intent, or the way that the cursor goes. */
export function intentAt(
  pile: Pile,
  held: Held | null,
  command: CursorCommand,
): Intent | Direction {
  const holdsHere = held?.from === pile;
  switch (command) {
    case "pick":
      if (holdsHere) return { type: "sendOn", pile };
      return { type: "tap", hit: { pile, count: 1 }, setting: "select" };
    case "putBack":
      return { type: "putBack" };
    case "sendOn":
      return { type: "sendOn", pile: held?.from ?? pile };
    case "backOrSendOn":
      return held ? { type: "putBack" } : { type: "sendOn", pile };
    case "up":
    case "down":
      if (!holdsHere || !isColumn(pile)) return command;
      return { type: "holdMore", by: command === "up" ? 1 : -1 };
    default:
      return command;
  }
}

/** The pile that an arrow leads to. There are two rows, and each wraps round. */
export function nextPile(layout: Layout, position: Position, from: Pile, way: Direction): Pile {
  // The rows are the same whichever way the screen is turned.
  const x = (pile: Pile): number => pileOrigin({ ...layout, beside: false }, pile).x;
  const upper = pilesOf(position)
    .filter((pile) => !isColumn(pile))
    .sort((a, b) => x(a) - x(b));
  const [row, otherRow]: [readonly Pile[], readonly Pile[]] = isColumn(from)
    ? [COLUMNS, upper]
    : [upper, COLUMNS];
  if (way === "left" || way === "right") {
    return row.at((row.indexOf(from) + (way === "left" ? -1 : 1)) % row.length)!;
  }
  const distance = (pile: Pile): number => Math.abs(x(pile) - x(from));
  return otherRow.reduce((best, pile) => (distance(pile) < distance(best) ? pile : best));
}
