import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compileAll } from "@/lib/messages/catalogue";
import {
  acceptPattern,
  BUILT,
  type Language,
  LANGUAGE_COOKIE,
  OFFERED,
  PSEUDO,
} from "@/lib/messages/languages";
import { type Messages, type Translator, translator } from "@/lib/messages/translator";

type Translation = Readonly<Record<string, Messages>>;

const translations = new Map<Language, Translation>();

/** A language's ICU messages, by section. English has none here, as it is in the source. */
export function translationOf(language: Language): Translation {
  if (language === "en" || language === PSEUDO) return {};
  if (!translations.has(language)) {
    const file = join(process.cwd(), "lib/messages/translations", `${language}.json`);
    translations.set(language, JSON.parse(readFileSync(file, "utf8")) as Translation);
  }
  return translations.get(language)!;
}

/** A section in another language, for plain words: its numbers and plurals would stay English. */
export function translate<M extends Messages>(t: Translator<M>, language: Language): Translator<M> {
  const messages = translationOf(language)[t.section];
  return translator(t.section, messages ? compileAll(messages) : t.english);
}

/** The language of this browser's pages, chosen as next.config.ts chooses it. */
export function languageOf({ headers }: Request): Language {
  const cookies = headers.get("cookie")?.split(/; */) ?? [];
  const accepted = headers.get("accept-language") ?? "";
  return (
    BUILT.find((language) => cookies.includes(`${LANGUAGE_COOKIE}=${language}`)) ??
    OFFERED.find((language) => new RegExp(`^${acceptPattern(language)}$`).test(accepted)) ??
    "en"
  );
}
