/** Longer than the gap in a double tap, and shorter than it takes to read and aim. */
const SETTLE_MS = 400;

/**
 * Keeps what has just appeared from being pressed by a hand that was busy with something else: it
 * is out of reach until the pointer has rested. `keysToo` holds Enter, Space and the controller to
 * the same, for what takes the focus unasked. Gives the function that ends the watch.
 */
export function ignoreStrayInput(element: HTMLElement, keysToo = false): () => void {
  const settling = element.animate({ pointerEvents: ["none", "none"] }, SETTLE_MS);
  function isStray(): boolean {
    const early = settling.playState === "running";
    if (early) settling.currentTime = 0;
    return early;
  }
  function checkKey(event: KeyboardEvent): void {
    const presses = event.key === "Enter" || event.key === " ";
    if (presses && (isStray() || event.repeat)) event.preventDefault();
  }

  const watch = new AbortController();
  const options = { capture: true, signal: watch.signal };
  window.addEventListener("pointerdown", isStray, options);
  if (keysToo) {
    window.addEventListener("keydown", checkKey, options);
    window.addEventListener(
      "gamepadinput",
      (event) => isStray() && event.preventDefault(),
      options,
    );
  }
  return () => watch.abort();
}
