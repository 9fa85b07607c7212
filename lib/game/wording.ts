import type { Rules } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/rules";
import { formatDay, formatNumber } from "@/lib/messages/format";
import type { Deal } from "./log";

// Released from here. The app takes them from lib/messages.
export { formatClock, formatDay, formatNumber } from "@/lib/messages/format";

/** "1 move", "1,204 moves". English only: the app's plurals are in its messages. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

export const MODE_NAMES = {
  get classic(): string {
    return t("mode", { mode: "classic" });
  },
  get arcade(): string {
    return t("mode", { mode: "arcade" });
  },
};

/** "Classic · 4 cells · 4 suits". */
export function levelName({ mode, cells, suits }: Rules): string {
  return t("level", { mode: MODE_NAMES[mode], cells, suits });
}

export function dealName(deal: Deal): string {
  if ("number" in deal) return t("numbered-deal", { number: deal.number });
  return "daily" in deal ? t("daily-deal", { day: formatDay(deal.daily) }) : t("custom-deal");
}
