import { createStore } from "@/lib/client/store";

/** Goes up whenever this tab or another changes the history or the outbox. */
export const historyRevision = createStore(0);

const channel = typeof window === "undefined" ? null : new BroadcastChannel("faceup.history");
if (channel) {
  channel.addEventListener("message", raise);
  // A page behind the Back button hears nothing while it is away.
  window.addEventListener("pageshow", ({ persisted }) => persisted && raise());
}

export function announceChange(): void {
  raise();
  channel?.postMessage(null);
}

function raise(): void {
  historyRevision.set(historyRevision.get() + 1);
}
