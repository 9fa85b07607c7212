import type { Settings } from "./settings";

export type SettingOwner = "account" | "device";

/** How somebody plays follows their account. What suits a screen or a room stays with its device. */
export const BELONGS_TO: Readonly<Record<keyof Settings, SettingOwner>> = {
  classicAutoPlay: "account",
  classicTap: "account",
  arcadeAutoPlay: "account",
  arcadeTap: "account",
  fourColours: "account",
  hideClock: "account",
  warnings: "account",
  language: "account",
  mode: "account",
  cells: "account",
  suits: "account",
  grade: "account",

  sound: "device",
  vibration: "device",
  animation: "device",
  theme: "device",
  largePrint: "device",
  leftHanded: "device",
  cellsBelow: "device",
};
