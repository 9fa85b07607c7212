import type { Race, Racer } from "@/lib/api/race";
import { t } from "@/lib/messages/en/races";
import { formatClock } from "@/lib/messages/format";
import { t as conclusions } from "@/lib/messages/en/conclusion";

/** More than these are a crowd, which no phone can show name by name. */
export const FEW_RACERS = 8;

/** An order for while the race is on. Unlike `place`, it does not change with every move. */
export function byCardsUp(a: Racer, b: Racer): number {
  if (a.status === "won" && b.status === "won") return a.place - b.place;
  return Number(a.status === "gave-up") - Number(b.status === "gave-up") || b.home - a.home;
}

/** To a tenth of a second, since races are close. */
export function finishTime(timeMs: number): string {
  return `${formatClock(timeMs)}.${Math.floor(timeMs / 100) % 10}`;
}

export function progressText({ status, home, moves, timeMs }: Racer): string {
  if (timeMs !== null) return t("finished", { time: finishTime(timeMs), moves });
  const progress = t("progress", { home, moves });
  if (status === "playing" || status === "waiting") return progress;
  return t("progress-concluded", { conclusion: conclusions(status), progress });
}

/** "An easy deal · 4 cells · 4 suits". A host knows the deal's number before the race gives it. */
export function dealText({ host, rules, dealing, deal }: Race, number = deal): string {
  const chosen = number ? t("numbered-deal", { deal: String(number) }) : t("dealing", { dealing });
  return [...(host || dealing !== "any" ? [chosen] : []), t("level", rules)].join(" · ");
}
