import type { Rules } from "@/lib/engine/rules";
import type { Deal } from "./log";

/** "1 move", "1,204 moves". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

export function formatNumber(number: number): string {
  return number.toLocaleString("en-US");
}

/** "4:05", or "1:04:05" from an hour on. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** Making a format is slow, and the table shows a date after every move. */
const DAY_FORMATS = new Map<string, Intl.DateTimeFormat>();

/** "25 December 2026". A daily's date is a name, the same in every time zone. */
export function formatDay(
  date: string,
  parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long", year: "numeric" },
): string {
  const key = JSON.stringify(parts);
  const format =
    DAY_FORMATS.get(key) ?? new Intl.DateTimeFormat("en-GB", { ...parts, timeZone: "UTC" });
  DAY_FORMATS.set(key, format);
  return format.format(new Date(date));
}

export const MODE_NAMES = { classic: "Classic", arcade: "Arcade" };

/** "Classic · 4 cells · 4 suits". */
export function levelName({ mode, cells, suits }: Rules): string {
  return `${MODE_NAMES[mode]} · ${counted(cells, "cell")} · ${counted(suits, "suit")}`;
}

export function dealName(deal: Deal): string {
  if ("number" in deal) return `Deal #${deal.number}`;
  return "daily" in deal ? `Daily, ${formatDay(deal.daily)}` : "Custom deal";
}
