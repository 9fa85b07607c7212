import { type AccountSettings, MAX_SETTINGS, type SettingChange } from "@/lib/api/settings";
import { t } from "@/lib/messages/en/accountProblems";
import { now } from "@/lib/server/clock";
import { db, transaction } from "@/lib/server/db/client";
import { Refusal } from "@/lib/server/refusal";
import { lockAccount, readAccount } from "./accounts";

export async function settingsOf(accountId: string): Promise<AccountSettings> {
  const { settings } = await readAccount(await db(), accountId);
  return { settings: JSON.parse(settings) as SettingChange[] };
}

/** Of two changes to a setting, the later stands. */
export function mergeSettings(
  playerId: string,
  changes: readonly SettingChange[],
): Promise<AccountSettings> {
  return transaction(async (tx) => {
    const stored = JSON.parse((await lockAccount(tx, playerId)).settings) as SettingChange[];
    const byName = new Map(stored.map((setting) => [setting.name, setting]));
    for (const change of changes) {
      if (change.changedAt <= (byName.get(change.name)?.changedAt ?? -1)) continue;
      // A clock that runs ahead must not hold a setting against every later change.
      byName.set(change.name, { ...change, changedAt: Math.min(change.changedAt, +now()) });
    }
    if (byName.size > MAX_SETTINGS) {
      const fault = t.phrase("too-many-settings", { limit: MAX_SETTINGS });
      throw new Refusal(409, "too-many-settings", fault);
    }
    const settings = [...byName.values()];
    await tx.account.update({ where: { playerId }, data: { settings: JSON.stringify(settings) } });
    return { settings };
  });
}
