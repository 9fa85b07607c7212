import type { SettingChange } from "@/lib/api/settings";
import { CHANGE_TIMES, keepSettings, readStored, SETTINGS } from "@/lib/client/play/settings";
import { writeLocal } from "@/lib/client/storage/localText";
import { BELONGS_TO } from "@/lib/table/settingOwners";

const owners = new Map<string, string>(Object.entries(BELONGS_TO));

/** The settings that were chosen here and follow the account. One that is unknown may not. */
export function ownSettings(): SettingChange[] {
  const times = readStored(CHANGE_TIMES);
  return Object.entries(readStored(SETTINGS))
    .filter(([name, value]) => owners.get(name) === "account" && typeof value !== "object")
    .map(([name, value]) => ({
      name,
      value: value as SettingChange["value"],
      changedAt: Number(times[name]) || 0,
    }));
}

export function laterThan(held: readonly SettingChange[], own: SettingChange[]): SettingChange[] {
  return own.filter(
    ({ name, changedAt }) => !held.some((it) => it.name === name && it.changedAt >= changedAt),
  );
}

/**
 * Takes the account's settings, once it has merged `own`, but for any that has changed here since.
 * One that this version does not know is stored for the version that does.
 */
export function takeSettings(held: readonly SettingChange[], own: SettingChange[]): void {
  const changedSince = laterThan(own, ownSettings()).map(({ name }) => name);
  const [values, times] = [readStored(SETTINGS), readStored(CHANGE_TIMES)];
  const news = held.filter(
    ({ name, value, changedAt }) =>
      owners.get(name) !== "device" &&
      !changedSince.includes(name) &&
      (values[name] !== value || times[name] !== changedAt),
  );
  if (news.length === 0) return;
  keepSettings(
    Object.fromEntries(news.map(({ name, value }) => [name, value])),
    Object.fromEntries(news.map(({ name, changedAt }) => [name, changedAt])),
  );
}

/** The settings stay when an account leaves, but must not outrank those of the next. */
export function forgetChangeTimes(): void {
  writeLocal(CHANGE_TIMES, null);
}
