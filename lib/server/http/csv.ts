/** Text, a number, or nothing. */
type Cell = string | number | null;

/** Without it, Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = "\uFEFF";

/** A spreadsheet reads dates and truth values in the language of whoever opens it. */
const LANGUAGES = "en en-GB cs da de el es fi fr hu id it nb nl pl pt ro ru sv tr uk".split(" ");
const TRUTH_VALUE =
  /^(true|false|wahr|falsch|vrai|faux|verdadei?ro|vero|falso|(on)?waar|sant|falskt|prawda|fałsz|истина|ложь)$/iu;

/** Words that make a date or a sum of money of the digits after them. */
const BEFORE_DIGITS = new Set(
  [...Intl.supportedValuesOf("currency"), ...LANGUAGES.flatMap(calendarWords)].map(firstWord),
);
/** As short as "kr" or "R", a word may be a currency's sign or an era's. */
const LONGEST_SIGN = 2;

/** A file for a spreadsheet, by RFC 4180, in which text stays text. `name` may be anybody's words. */
export function csvFile(name: string, rows: readonly (readonly Cell[])[]): Response {
  const lines = rows.map((row) => `${row.map(field).join(",")}\r\n`);
  return new Response(BYTE_ORDER_MARK + lines.join(""), {
    headers: {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": attachment(name),
      "Cache-Control": "private, no-store",
    },
  });
}

function field(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // Quotes alone keep nothing from being read as a formula, a number or a date.
  return `"${couldBeValue(cell) ? "'" : ""}${cell.replaceAll('"', '""')}"`;
}

function couldBeValue(text: string): boolean {
  const plain = text.normalize("NFKC");
  if (!/^[\p{L}\p{Emoji_Presentation}]/u.test(plain) || TRUTH_VALUE.test(plain)) return true;
  const word = firstWord(plain);
  return /\p{Nd}/u.test(plain) && (word.length <= LONGEST_SIGN || BEFORE_DIGITS.has(word));
}

function firstWord(text: string): string {
  return /[\p{L}\p{M}]+/u.exec(text)?.[0].toLowerCase() ?? "";
}

function calendarWords(language: string): string[] {
  const styles = [{ month: "long" }, { month: "short" }, { weekday: "long" }] as const;
  // Their firsts fall on every day of the week.
  const months = Array.from({ length: 12 }, (_, month) => new Date(2001, month));
  return styles.flatMap((style) => {
    const formatter = new Intl.DateTimeFormat(language, style);
    return months.map((month) => formatter.format(month));
  });
}

/** Only letters, digits and hyphens reach the header, in any script and in ASCII (RFC 6266). */
function attachment(name: string): string {
  const file = (words: string[] | null): string => `${words?.join("-") ?? "table"}.csv`;
  const anyScript = encodeURIComponent(file(name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)));
  const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "");
  return `attachment; filename="${file(unaccented.match(/[a-z\d]+/gi))}"; filename*=UTF-8''${anyScript}`;
}
