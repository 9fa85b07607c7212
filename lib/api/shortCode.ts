/**
 * Letters only, so that a phone's keyboard need not be switched, and no vowels, so that it spells
 * nothing. From across a room, G would pass for C, and Q for D.
 */
export const SHORT_CODE_LETTERS = "BCDFHJKLMNPRSTVWXZ";
export const SHORT_CODE_LENGTH = 6;
/** From when it was made or last renewed. */
export const SHORT_CODE_LIFE_MS = 30 * 60_000;

/** What a reader, or a Cyrillic or Greek keyboard, may put for a letter. */
const STAND_INS = {
  B: "8ВΒ",
  C: "С",
  H: "НΗ",
  K: "КΚ",
  M: "МΜ",
  N: "Ν",
  P: "РΡ",
  S: "5",
  T: "ТΤ",
  V: "U",
  X: "ХΧ",
  Z: "2Ζ",
};
const MEANT = new Map(
  Object.entries(STAND_INS).flatMap(([letter, others]) =>
    [...others].map((other) => [other, letter]),
  ),
);

const SHORT_CODE = new RegExp(`^[${SHORT_CODE_LETTERS}]{${SHORT_CODE_LENGTH}}$`);
const LINK_CODE = /^[0-9A-Z]{20}$/;
/** With the long-vowel mark, which is what a Japanese keyboard's dash key types. */
const SEPARATORS = /[^\p{L}\p{N}]|ー/gu;

export type TypedCode = { readonly shortCode: string } | { readonly code: string };

/** Reads a short code as people type it, or the code of a race's link in whatever they pasted. */
export function parseRaceCode(typed: string): TypedCode | null {
  const text = typed.normalize("NFKC").toUpperCase();
  const bare = (/\/RACE\/([\w-]+)/.exec(text)?.[1] ?? text).replace(SEPARATORS, "");
  if (LINK_CODE.test(bare)) return { code: bare.toLowerCase() };
  const shortCode = [...bare].map((each) => MEANT.get(each) ?? each).join("");
  return SHORT_CODE.test(shortCode) ? { shortCode } : null;
}

/** "BCD-FHJ". */
export function formatShortCode(shortCode: string): string {
  return `${shortCode.slice(0, SHORT_CODE_LENGTH / 2)}-${shortCode.slice(SHORT_CODE_LENGTH / 2)}`;
}
