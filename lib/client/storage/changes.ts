import { createStore } from "@/lib/client/store";

export type StorageProblem = "full" | "blocked" | "newer" | "damaged";

/** Null while saving works. */
export const storageProblem = createStore<StorageProblem | null>(null);

/** Goes up whenever this tab or another changes the history or the outbox. */
export const historyRevision = createStore(0);

export let noteRankedPlay: () => void;
/** The time to fetch the code that a result needs: the connection may be gone by the last move. */
export const rankedPlayBegun = new Promise<void>((resolve) => (noteRankedPlay = resolve));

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

/** Runs `task` in one tab at a time. Plain HTTP has no locks, so `task` must be safe to repeat. */
export async function oneTabAtATime<T>(name: string, task: () => Promise<T>): Promise<T> {
  let begun: Promise<T> | undefined;
  // Blocked storage refuses locks too.
  await (navigator.locks as LockManager | undefined)
    ?.request(`faceup.${name}`, () => (begun = task()))
    .catch(() => null);
  return begun ?? task();
}
