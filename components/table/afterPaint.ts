import { flushSync } from "react-dom";

const waiting: (() => void)[] = [];
let watching = false;

/**
 * An input moves the cards at once, and leaves React's share of the work until they are painted.
 * Nothing sees the state from before: the next input, or leaving the page, catches up first.
 */
export function afterPaint(task: () => void): void {
  if (!watching) watchPage();
  if (waiting.push(task) === 1) requestAnimationFrame(() => setTimeout(catchUp));
}

export function catchUp(): void {
  if (waiting.length > 0) flushSync(() => waiting.splice(0).forEach((task) => task()));
}

function watchPage(): void {
  watching = true;
  for (const type of ["pointerdown", "keydown", "gamepadinput", "visibilitychange", "pagehide"]) {
    addEventListener(type, catchUp, true);
  }
  // Assistive technology clicks without a press.
  addEventListener("click", (event) => (event as MouseEvent).detail === 0 && catchUp(), true);
}
