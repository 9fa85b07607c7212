import { flushSync } from "react-dom";

const INPUTS = ["pointerdown", "pointerup", "keydown", "gamepadinput"];
const DEPARTURES = ["visibilitychange", "pagehide"];

const waiting: (() => void)[] = [];

/**
 * An input moves the cards at once, and leaves React's share of the work until they are painted.
 * Nothing acts on the state from before: the next input, or leaving the page, catches up first.
 */
export function afterPaint(task: () => void): void {
  if (waiting.push(task) === 1) requestAnimationFrame(() => setTimeout(catchUp));
}

export function catchUp(): void {
  if (waiting.length > 0) flushSync(() => waiting.splice(0).forEach((task) => task()));
}

// Listening from the start puts these ahead of any component's listeners.
if (typeof window !== "undefined") {
  for (const type of [...INPUTS, ...DEPARTURES]) addEventListener(type, catchUp, true);
  // Assistive technology clicks without a press.
  window.addEventListener("click", ({ detail }) => detail === 0 && catchUp(), true);
}
