const DIGIT = /\p{Nd}/u;
const HAN_DIGITS = "〇一二三四五六七八九";

/** Full-width letters as plain ones, and the digits of any script as 0 to 9. */
export function withPlainDigits(text: string): string {
  return text.normalize("NFKC").replace(/[^\P{Nd}0-9]|[〇一二三四五六七八九]/gu, valueOf);
}

/** Unicode keeps each script's digits in a row from zero, and some rows follow one another. */
function valueOf(digit: string): string {
  if (HAN_DIGITS.includes(digit)) return String(HAN_DIGITS.indexOf(digit));
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(digit.codePointAt(0)! - before - 1))) before++;
  return String(before % 10);
}
