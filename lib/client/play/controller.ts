import type { PadButton } from "@/lib/table/controls";

/** Some browsers reveal a controller only to a page that asks. */
const ASK_EVERY_MS = 400;

let hasController = false;

/** Reports a controller's buttons. Most players have none, and are spared the code that reads one. */
export function watchControllers(onButton: (button: PadButton) => void): () => void {
  let stop: (() => void) | undefined;
  let isStopped = false;
  function look(): void {
    // Some browsers have no such function on plain HTTP.
    if (!(hasController ||= navigator.getGamepads?.().some(Boolean))) return;
    clearInterval(timer);
    import("./controllerPolling").then(
      ({ pollControllers }) => isStopped || (stop = pollControllers(onButton)),
      () => null,
    );
  }
  const timer = setInterval(look, ASK_EVERY_MS);
  look();
  return () => {
    isStopped = true;
    clearInterval(timer);
    stop?.();
  };
}
