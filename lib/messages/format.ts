/** Every date, number and list is written as the page's language has them. Its English is British. */
export function locale(): string {
  const language = globalThis.faceupWords?.language ?? "en";
  return language === "en" ? "en-GB" : language;
}

/** Making a formatter is slow, and the table formats after every move. */
function reused<Options, Formatter>(
  Make: new (locale: string, options?: Options) => Formatter,
): (options?: Options) => Formatter {
  const made: Record<string, Formatter> = {};
  return (options) => (made[locale() + JSON.stringify(options)] ??= new Make(locale(), options));
}

export const numberFormat = reused<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
export const dateFormat = reused<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(
  Intl.DateTimeFormat,
);
export const pluralRules = reused<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules);
const listFormat = reused<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat);

export function formatNumber(number: number): string {
  return numberFormat().format(number);
}

/** "a, b, c", or with "conjunction", "a, b and c". */
export function formatList(items: Iterable<string>, type: Intl.ListFormatType = "unit"): string {
  return listFormat(type === "unit" ? { style: "narrow" } : { type }).format(items);
}

/** The same for what is not text: the items, with the words between them. */
export function formatListParts<Item>(items: readonly Item[]): (Item | string)[] {
  return listFormat({ style: "narrow" })
    .formatToParts(Object.keys(items))
    .map(({ type, value }) => (type === "element" ? items[Number(value)]! : value));
}

/** Whole sentences, one after another. Chinese and Japanese leave no space between them. */
export function formatSentences(sentences: readonly unknown[]): string {
  return sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}

/** "4:05", or "1:04:05" from an hour on. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** "25 December 2026". A daily's date is a name, the same in every time zone. */
export function formatDay(
  date: string,
  parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long", year: "numeric" },
): string {
  return dateFormat({ ...parts, timeZone: "UTC" }).format(new Date(date));
}

/** "Sat 19:00": a moment, in the player's own time zone. */
export function formatMoment(
  moment: string | number,
  parts: Intl.DateTimeFormatOptions = { weekday: "short", hour: "numeric", minute: "2-digit" },
): string {
  return dateFormat(parts).format(new Date(moment));
}

/** "Sun 27 Dec, 19:00", in the player's own time zone. */
export function formatDayAndTime(moment: string | number): string {
  const day = { weekday: "short", day: "numeric", month: "short" } as const;
  return formatMoment(moment, { ...day, hour: "numeric", minute: "2-digit" });
}
