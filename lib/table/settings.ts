import { GAME_CELL_COUNTS, MODES, SUIT_COUNTS } from "@/lib/engine/rules";
import { GRADES } from "@/lib/game/grade";
import { BUILT } from "@/lib/messages/languages";

/** What each setting may be. The first choice is its default. */
export const CHOICES = {
  classicAutoPlay: ["safe", "off"],
  classicTap: ["select", "up", "move"],
  arcadeAutoPlay: ["safe", "every", "off"],
  arcadeTap: ["up", "select", "move"],
  sound: [true, false],
  vibration: [false, true],
  animation: ["system", "off", "slow", "normal", "fast"],
  theme: ["system", "light", "dark"],
  fourColours: [false, true],
  largePrint: [false, true],
  leftHanded: [false, true],
  cellsBelow: [false, true],
  hideClock: [false, true],
  warnings: [false, true],
  language: ["auto", ...BUILT],
  // The practice level.
  mode: MODES,
  cells: GAME_CELL_COUNTS,
  suits: SUIT_COUNTS,
  grade: ["any", ...GRADES],
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** Takes what is valid of the stored settings, and the default for the rest. */
export function readSettings(stored: Readonly<Record<string, unknown>>): Settings {
  const entries = Object.entries(CHOICES).map(([name, choices]: [string, readonly unknown[]]) => [
    name,
    choices.includes(stored[name]) ? stored[name] : choices[0],
  ]);
  return Object.fromEntries(entries) as Settings;
}

const GLIDE_MS = { off: 0, slow: 300, normal: 140, fast: 80 };

/** How long a card takes to reach its place. */
export function glideTime(animation: Settings["animation"], prefersReducedMotion: boolean): number {
  if (animation !== "system") return GLIDE_MS[animation];
  return prefersReducedMotion ? GLIDE_MS.off : GLIDE_MS.normal;
}
