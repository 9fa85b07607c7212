import type { PadButton } from "@/lib/table/controls";
import { type HeldButtons, pollPads } from "@/lib/table/padButtons";
import { padsInUse, type Poses } from "@/lib/table/padsInUse";
import { workControls } from "./controllerFocus";

/** While no controller is in use. */
const IDLE_POLL_MS = 400;

/** These outlive a listener, so that a button held across a change of screen fires once. */
let held: HeldButtons = new Map();
let poses: Poses = new Map();

/**
 * Reports a controller's buttons. While a dialog is open, they work the dialog instead. Each is
 * first a "gamepadinput" event, and does nothing if that is cancelled.
 */
export function pollControllers(onButton: (button: PadButton) => void): () => void {
  let frame = 0;
  let timer = 0;
  let stopped = false;
  const cancel = (): void => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };

  function poll(): void {
    cancel();
    const now = performance.now();
    const inUse = padsInUse(navigator.getGamepads(), poses, now);
    poses = inUse.poses;
    const pads = isTyping() ? inUse.pads.map((pad) => ({ ...pad, axes: [] })) : inUse.pads;
    const result = pollPads(pads, held, now);
    held = result.held;
    for (const button of result.fired) {
      document.documentElement.dataset.controller = "";
      if (!dispatchEvent(new Event("gamepadinput", { cancelable: true }))) continue;
      const dialog = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
      if (dialog) workDialog(dialog, button);
      else onButton(button);
    }
    if (stopped) return;
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    else timer = window.setTimeout(poll, IDLE_POLL_MS);
  }

  const hideFocus = (): void => void delete document.documentElement.dataset.controller;
  frame = requestAnimationFrame(poll);
  addEventListener("gamepadconnected", poll);
  addEventListener("pointerdown", hideFocus, true);
  addEventListener("keydown", hideFocus, true);
  return () => {
    stopped = true;
    cancel();
    removeEventListener("gamepadconnected", poll);
    removeEventListener("pointerdown", hideFocus, true);
    removeEventListener("keydown", hideFocus, true);
  };
}

/** A nudged stick never takes the focus from a field, unless the controller put it there. */
function isTyping(): boolean {
  return Boolean(document.querySelector(":root:not([data-controller]) :read-write:focus"));
}

function workDialog(dialog: HTMLDialogElement, button: PadButton): void {
  if (["b", "start", "back"].includes(button)) dialog.dispatchEvent(new Event("cancel"));
  else workControls(dialog, button);
}
