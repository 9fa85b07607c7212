// next.config.ts reads this file too, so it imports nothing.

/** By its tag, with its own name for itself. Each but English has a file in ./translations. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  "pt-BR": "Português (Brasil)",
  ja: "日本語",
  "zh-Hans": "简体中文",
};

/** English, accented and lengthened, to find text that overflows or is outside the catalogue. */
export const PSEUDO = "en-XA";

export type Language = keyof typeof LANGUAGES | typeof PSEUDO;

export const OFFERED = Object.keys(LANGUAGES) as Language[];
export const BUILT: Language[] = [...OFFERED, PSEUDO];

/** The player's choice, for the server. Without one, the browser's Accept-Language decides. */
export const LANGUAGE_COOKIE = "faceup_language";
export const COOKIE_TERMS = "; Max-Age=34560000; Path=/; SameSite=Lax";

/** Matches an Accept-Language in which this one, of any region, comes before all others on offer. */
export function acceptPattern(language: Language): string {
  const word = (tag: string): string => `${tag.split("-")[0]}\\b`;
  return `(?:(?! *(?:${OFFERED.map(word).join("|")}))[^,]*,)* *${word(language)}.*`;
}

/** The sections that the table needs until the first move. A browser gets them in one script. */
export const FIRST_SECTIONS = [
  "coach",
  "common",
  "crash",
  "game",
  "notices",
  "rules",
  "score",
  "table",
];
