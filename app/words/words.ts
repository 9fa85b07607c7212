// Every page is built once in each language. This gives each its words, there and in the browser.
import { workUnitAsyncStorage } from "next/dist/server/app-render/work-unit-async-storage.external";
import { compileAll } from "@/lib/messages/catalogue";
import { BUILT, FIRST_SECTIONS, type Language, PSEUDO } from "@/lib/messages/languages";
import { pseudo } from "@/lib/messages/pseudo";
import type { Compiled, Translator, Words } from "@/lib/messages/translator";
import { digest } from "@/lib/server/secrets";
import { translationOf } from "@/lib/server/translations";

const SECTIONS = Object.values(
  import.meta.glob<Translator>("../../lib/messages/en/*.ts", { eager: true, import: "t" }),
);
/** No browser needs these. */
const SERVER_ONLY = ["commands", "help", "names"];

interface Script {
  readonly url: string;
  readonly code: string;
}

interface Edition {
  readonly words: Words;
  /** What the first move needs, and then the rest. */
  readonly scripts: readonly [Script, Script];
}

const editions = new Map<Language, Edition>();

export function editionOf(language: Language): Edition {
  if (!editions.has(language)) editions.set(language, makeEdition(language));
  return editions.get(language)!;
}

function makeEdition(language: Language): Edition {
  const sections = Object.fromEntries(SECTIONS.map((t) => [t.section, sectionIn(language, t)]));
  const entries = Object.entries(sections).filter(([name]) => !SERVER_ONLY.includes(name));
  const part = (first: boolean): Words["sections"] =>
    Object.fromEntries(entries.filter(([name]) => FIRST_SECTIONS.includes(name) === first));
  const script = (code: string): Script => ({
    url: `/words/${language}.${digest(code).slice(0, 12)}.js`,
    code,
  });
  const more = script(`Object.assign(faceupWords.sections,${JSON.stringify(part(false))})`);
  const first: Words = { language, sections: part(true), more: more.url };
  return {
    words: { ...first, sections },
    scripts: [script(`faceupWords=${JSON.stringify(first)}`), more],
  };
}

function sectionIn(language: Language, { section, english }: Translator): Compiled {
  if (language !== PSEUDO)
    return { ...english, ...compileAll(translationOf(language)[section] ?? {}) };
  return Object.fromEntries(Object.entries(english).map(([code, text]) => [code, pseudo(text)]));
}

export function generateStaticParams(): { language: Language }[] {
  return BUILT.map((language) => ({ language }));
}

// Next renders several pages at once, and only its own store knows which one is asking.
Object.defineProperty(globalThis, "faceupWords", {
  configurable: true,
  get(): Words | undefined {
    const store = workUnitAsyncStorage.getStore() as
      { rootParams?: { language?: Language } } | undefined;
    const language = BUILT.find((each) => each === store?.rootParams?.language);
    return language && editionOf(language).words;
  },
});
