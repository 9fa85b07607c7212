// The app's own code, in each language.
import { afterEach, expect, test } from "vitest";
import { problemText } from "@/lib/client/network/problemText";
import { cardName, cardPhrase, newDeck, rankPhrase } from "@/lib/engine/card";
import { numberedDeal } from "@/lib/engine/deal";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { compileAll } from "@/lib/messages/catalogue";
import { formatDay, formatList, formatNumber, formatSentences } from "@/lib/messages/format";
import { type Language, OFFERED } from "@/lib/messages/languages";
import { say } from "@/lib/messages/translator";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import { dealName } from "@/lib/game/wording";
import { languageOf, translationOf } from "@/lib/server/translations";
import { cardSign } from "@/lib/table/describe";
import { readTyped } from "@/lib/table/typed";
import { ENGLISH, partsOf } from "@/tests/support/messages";

function speak(language: Language) {
  const sections = Object.entries(translationOf(language)).map(([name, messages]) => [
    name,
    compileAll(messages),
  ]);
  globalThis.faceupWords = {
    language,
    sections: { ...ENGLISH, ...Object.fromEntries(sections) },
    more: "",
  };
  return globalThis.faceupWords.sections;
}
afterEach(() => void (globalThis.faceupWords = undefined));

const DEAL = numberedDeal(1, STANDARD_RULES);
const QUEEN = { rank: 12, suit: "H" } as const;

test.each(OFFERED)("every message with a card in it can be said of any card in %s", (language) => {
  const sections = speak(language);
  const isCard = (name: string) => /^(card|base|[a-d])$/.test(name);
  const said = Object.values(sections).flatMap((compiled) =>
    Object.entries(compiled).flatMap(([code, message]) => {
      const names = partsOf(message).flatMap((part) => /^\{([a-z]+)/i.exec(part)?.[1] ?? []);
      if (!names.some(isCard)) return [];
      return newDeck(4).flatMap((card) =>
        [cardPhrase, cardSign].map((name) => {
          const valueOf = (each: string) =>
            isCard(each) ? name(card) : each === "rank" ? rankPhrase(card.rank) : 2;
          const values = Object.fromEntries(names.map((each) => [each, valueOf(each)]));
          return say({ code, values }, { compiled }, { compiled: sections.rules! });
        }),
      );
    }),
  );
  expect(said.length).toBeGreaterThan(3000);
  expect(said.filter((text) => /undefined|object|[{}]| {2}/.test(text))).toEqual([]);
});

test.each([
  ["de", "Herz-Dame"],
  ["es", "reina de corazones"],
  ["fr", "dame de cœur"],
  ["pt-BR", "dama de copas"],
  ["ja", "ハートのクイーン"],
  ["zh-Hans", "红桃Q"],
] as const)("in %s, the queen of hearts is %s, and the move box finds her", (language, name) => {
  speak(language);
  expect(cardName(QUEEN)).toBe(name);
  for (const typed of [`find ${name}`, "find QH", "find queen of hearts"]) {
    expect(readTyped(DEAL, typed)).toEqual({
      answer: expect.stringMatching(new RegExp(`^${name}`, "i")),
    });
  }
});

test.each(OFFERED)("the move box takes its commands in %s", (language) => {
  const compiled = speak(language).typing!;
  for (const word of ["undo", "redo", "hint", "finish"]) {
    const typed = say({ code: "word", values: { word } }, { compiled }).toUpperCase();
    expect([readTyped(DEAL, typed), readTyped(DEAL, word)]).toEqual([
      { command: word },
      { command: word },
    ]);
  }
});

test.each(["de", "es", "fr", "pt-BR", "ja", "zh-Hans"] as const)(
  "a deal is read by its name in %s",
  (language) => {
    speak(language);
    expect(parseDealNumber(dealName({ number: 11982 }))).toEqual({ ok: true, value: 11982 });
  },
);

test("the server's errors, and numbers, days and lists, follow the page's language", () => {
  speak("de");
  const fault = { code: "rate-limited", values: { seconds: 1200 } };
  expect(problemText({ code: "rate-limited", fault, detail: "English" })).toContain(
    "1.200 Sekunden",
  );
  expect([formatNumber(1234.5), formatDay("2026-12-25")]).toEqual(["1.234,5", "25. Dezember 2026"]);
  speak("zh-Hans");
  expect([formatList(["甲", "乙", "丙"]), formatSentences(["好。", "", "对。"])]).toEqual([
    "甲、乙、丙",
    "好。对。",
  ]);
});

test.each([
  ["", "", "en"],
  ["de-CH,de;q=0.9,en;q=0.8", "", "de"],
  ["nl-BE, nl;q=0.9, fr;q=0.8, de;q=0.7", "", "fr"],
  ["en-US,ja;q=0.9", "", "en"],
  ["pt-PT", "", "pt-BR"],
  ["zh-CN,zh;q=0.9", "", "zh-Hans"],
  ["dev,est,*", "", "en"],
  ["de", "a=b; faceup_language=ja", "ja"],
  ["de", "faceup_language=auto", "de"],
  ["de", "faceup_language=../secret", "de"],
])(
  "a browser that accepts %j, with the cookie %j, is spoken to in %s",
  (accepted, cookie, language) => {
    const headers = { "Accept-Language": accepted, cookie };
    expect(languageOf(new Request("http://localhost", { headers }))).toBe(language);
  },
);

test("a number is read in the digits of every script that has ten", () => {
  const systems = Intl.supportedValuesOf("numberingSystem");
  expect(systems).toEqual(
    expect.arrayContaining(["fullwide", "arab", "deva", "thai", "hanidec", "mathmono"]),
  );
  for (const numberingSystem of systems) {
    const typed = new Intl.NumberFormat("en", { numberingSystem }).format(1234567890);
    expect(parseDealNumber(typed), numberingSystem).toEqual({ ok: true, value: 1234567890 });
  }
  expect(readTyped(DEAL, "१ａ")).toEqual(readTyped(DEAL, "1a"));
});
