import { useSyncExternalStore } from "react";
import type { Store } from "@/lib/client/store";

/** `prerendered` is what the static page was built with, before the browser's value is known. */
export function useStore<T>(store: Store<T>, prerendered: T): T {
  return useSyncExternalStore(store.subscribe, store.get, () => prerendered);
}
