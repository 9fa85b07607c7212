// A calendar entry, as RFC 5545 has them. It is made on the device, and no server hears of it.
import { t } from "@/lib/messages/en/daily";

const MOST_OCTETS = 75;

/** An entry for each day after `now`'s at `time`, such as "08:30", wherever the player then is. */
export function reminderFile(origin: string, time: string, now: Date): string {
  const link = `${origin}/daily`;
  const tomorrow = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + 1));
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Faceup//Daily reminder//EN",
    "BEGIN:VEVENT",
    // With the same name and a higher number, a second entry replaces the first.
    `UID:daily-reminder@${new URL(origin).host}`,
    `SEQUENCE:${Math.floor(now.getTime() / 60_000)}`,
    `DTSTAMP:${digitsOf(now.toISOString().slice(0, 19))}Z`,
    `DTSTART:${digitsOf(tomorrow.toISOString().slice(0, 11) + time)}00`,
    "DURATION:PT10M",
    "RRULE:FREQ=DAILY",
    "TRANSP:TRANSPARENT",
    `SUMMARY:${escaped(t("entry-title"))}`,
    `DESCRIPTION:${escaped(t("entry-text", { link }))}`,
    `URL:${link}`,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${escaped(t("entry-title"))}`,
    "TRIGGER:PT0S",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${folded(line)}\r\n`).join("");
}

function digitsOf(moment: string): string {
  return moment.replace(/[-:]/g, "");
}

function escaped(text: string): string {
  return text.replace(/[\\;,]/g, "\\$&");
}

function folded(line: string): string {
  const { read } = new TextEncoder().encodeInto(line, new Uint8Array(MOST_OCTETS));
  return read < line.length ? `${line.slice(0, read)}\r\n${folded(` ${line.slice(read)}`)}` : line;
}
