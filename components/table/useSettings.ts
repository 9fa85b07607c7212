import { useSyncExternalStore } from "react";
import { DEFAULT_SETTINGS, settingsStore } from "@/lib/client/play/settings";
import { glideTime, type Settings } from "@/lib/table/settings";

export function useSettings(): Settings {
  return useSyncExternalStore(settingsStore.subscribe, settingsStore.get, () => DEFAULT_SETTINGS);
}

let reducedMotionQuery: MediaQueryList | undefined;
const reducedMotion = (): MediaQueryList =>
  (reducedMotionQuery ??= matchMedia("(prefers-reduced-motion: reduce)"));

function watchReducedMotion(listener: () => void): () => void {
  reducedMotion().addEventListener("change", listener);
  return () => reducedMotion().removeEventListener("change", listener);
}

export function useGlideTime(): number {
  const reduced = useSyncExternalStore(
    watchReducedMotion,
    () => reducedMotion().matches,
    () => false,
  );
  return glideTime(useSettings().animation, reduced);
}
