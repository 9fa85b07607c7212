import { readLocal, writeLocal } from "@/lib/client/storage/localText";
import { createStore } from "@/lib/client/store";
import { readSettings, type Settings } from "@/lib/table/settings";

/** The root layout reads the theme from this key too, before the first paint. */
const KEY = "settings";

export const DEFAULT_SETTINGS = readSettings({});

function stored(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(readLocal(KEY) ?? "{}") as object) };
  } catch {
    return {};
  }
}

export const settingsStore = createStore(readSettings(stored()));

export function changeSettings(change: Partial<Settings>): void {
  const settings = { ...settingsStore.get(), ...change };
  settingsStore.set(settings);
  document.documentElement.dataset.theme = settings.theme;
  // Settings that only a newer version knows are kept.
  writeLocal(KEY, JSON.stringify({ ...stored(), ...change }));
}
