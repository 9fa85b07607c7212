import { serverNow } from "@/lib/client/network/serverClock";
import { readLocal, writeLocal } from "@/lib/client/storage/localText";
import { createStore } from "@/lib/client/store";
import { readSettings, type Settings } from "@/lib/table/settings";

/** The root layout reads the theme and the print from this key too, before the first paint. */
export const SETTINGS = "settings";
/** When each was last changed, which decides between devices. */
export const CHANGE_TIMES = "settingTimes";

export const DEFAULT_SETTINGS = readSettings({});

type Stored = Readonly<Record<string, unknown>>;

export function readStored(key: string): Stored {
  try {
    return { ...(JSON.parse(readLocal(key) ?? "{}") as object) };
  } catch {
    return {};
  }
}

export const settingsStore = createStore(readSettings(readStored(SETTINGS)));

export function changeSettings(change: Partial<Settings>): void {
  const before = readStored(CHANGE_TIMES);
  // Later than the change that it replaces, even if that device's clock was ahead of this one's.
  const timeOf = (name: string): number => Math.max(serverNow(), (Number(before[name]) || 0) + 1);
  keepSettings(change, Object.fromEntries(Object.keys(change).map((name) => [name, timeOf(name)])));
}

export function keepSettings(values: Stored, times: Stored): void {
  // Settings that only a newer version knows are kept.
  writeLocal(SETTINGS, JSON.stringify({ ...readStored(SETTINGS), ...values }));
  writeLocal(CHANGE_TIMES, JSON.stringify({ ...readStored(CHANGE_TIMES), ...times }));
  showSettings(values);
}

export function showSettings(values: Stored): void {
  const settings = readSettings({ ...settingsStore.get(), ...values });
  settingsStore.set(settings);
  const { theme, largePrint } = settings;
  Object.assign(document.documentElement.dataset, { theme, largePrint });
}

const NARROWEST_PHONE = 320;

/** Whether the player has made text larger, and has not yet chosen between the decks. */
export function mayWantLargePrint(): boolean {
  const root = getComputedStyle(document.documentElement);
  const isRaised = parseFloat(root.fontSize) > 16 * Number(root.getPropertyValue("--magnified"));
  // Phones that zoom the page in place of its text make it narrower than any phone is.
  return !("largePrint" in readStored(SETTINGS)) && (isRaised || innerWidth < NARROWEST_PHONE);
}
