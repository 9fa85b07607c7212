import { createStore } from "./store";

/** Goes up whenever this tab or another changes the history or the outbox. */
export const historyRevision = createStore(0);

const channel = typeof window === "undefined" ? null : new BroadcastChannel("faceup.history");
channel?.addEventListener("message", raise);

export function announceChange(): void {
  raise();
  channel?.postMessage(null);
}

function raise(): void {
  historyRevision.set(historyRevision.get() + 1);
}
