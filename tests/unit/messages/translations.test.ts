import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compileAll } from "@/lib/messages/catalogue";
import { OFFERED } from "@/lib/messages/languages";
import type { Compiled } from "@/lib/messages/translator";
import { ENGLISH, partsOf, pluralsOf } from "@/tests/support/messages";

const FOLDER = "lib/messages/translations";
const TRANSLATED = OFFERED.filter((language) => language !== "en");
const FOR_PLAYERS = Object.fromEntries(
  Object.entries(ENGLISH).filter(([name]) => name !== "commands"),
);
const FORM = /^(rank|suit|card|card-sign)_([a-zA-Z]+)$/;
/** The values that are a card, a rank or a suit, and so have forms. */
const WITH_FORMS = /^\{(?:card|base|rank|suit|[a-d])_([a-zA-Z]+)\}$/;

const entriesOf = (sections: Record<string, Compiled>) =>
  Object.entries(sections).flatMap(([section, messages]) =>
    Object.entries(messages).map(([code, message]) => ({ section, code, message })),
  );

/** All that is wrong with a translation. */
function faultsOf(translation: Record<string, Compiled>, english = FOR_PLAYERS) {
  const entries = entriesOf(translation);
  const formsUsed = entries.flatMap(({ message }) =>
    partsOf(message).map((part) => WITH_FORMS.exec(part)?.[1]),
  );
  const formsGiven = Object.keys(translation.rules ?? {}).map((code) => FORM.exec(code)?.[2]);
  const faults = [
    ...entriesOf(english)
      .filter(({ section, code }) => translation[section]?.[code] === undefined)
      .map(({ section, code }) => `${section}.${code} is missing`),
    ...formsUsed
      .filter((form) => form && !formsGiven.includes(form))
      .map((form) => `there is no form _${form}`),
  ];
  for (const { section, code, message } of entries) {
    const [original, form] = [english[section]?.[code], FORM.exec(code)?.[2]];
    if (original === undefined) {
      if (section !== "rules" || !form || !formsUsed.includes(form))
        faults.push(`${section}.${code} is unused`);
      continue;
    }
    const wanted = partsOf(original);
    const found = partsOf(message).map((part) =>
      WITH_FORMS.test(part) ? part.replace(/_\w+/, "") : part,
    );
    for (const part of new Set([...wanted, ...found])) {
      if (!found.includes(part)) faults.push(`${section}.${code} lacks ${part}`);
      // A language may treat more numbers apart.
      else if (!wanted.includes(part) && !part.includes(": ="))
        faults.push(`${section}.${code} adds ${part}`);
    }
  }
  return faults;
}

test("every file of translations is on offer", () => {
  expect(readdirSync(FOLDER).sort()).toEqual(TRANSLATED.map((tag) => `${tag}.json`).sort());
});

describe.each(TRANSLATED)("%s", (language) => {
  const read = () => {
    const file = JSON.parse(readFileSync(`${FOLDER}/${language}.json`, "utf8"));
    return Object.fromEntries(Object.keys(file).map((name) => [name, compileAll(file[name])]));
  };

  test("has every message and no other, with the same placeholders", () => {
    expect(faultsOf(read())).toEqual([]);
  });

  test("has a singular if the language has one, and otherwise none", () => {
    const hasSingular = new Intl.PluralRules(language).select(1) === "one";
    const isWrong = (branches) =>
      hasSingular ? !("one" in branches || "=1" in branches) : "one" in branches;
    const needless = ({ section, code }) =>
      hasSingular && pluralsOf(ENGLISH[section]![code]).some(isWrong);
    const wrong = entriesOf(read()).filter(
      (entry) => pluralsOf(entry.message).some(isWrong) && !needless(entry),
    );
    expect(wrong.map(({ section, code }) => `${section}.${code}`)).toEqual([]);
  });
});

test("each kind of fault in a translation would be found", () => {
  const english = {
    rules: compileAll({ a: "A", b: "<b>{card}</b> {n, plural, =0 {none} other {#}}" }),
  };
  const rules = compileAll({ b: "{base_the} {n, plural, other {#}}", c: "C", card_of: "{rank}" });
  expect(faultsOf({ rules }, english).sort()).toEqual([
    "rules.a is missing",
    "rules.b adds {base}",
    "rules.b lacks <b>",
    "rules.b lacks n: =0",
    "rules.b lacks {card}",
    "rules.c is unused",
    "rules.card_of is unused",
    "there is no form _the",
  ]);
});
