import { randomInt } from "node:crypto";
import { t as names } from "@/lib/messages/en/names";
import { type Language, OFFERED } from "@/lib/messages/languages";
import { translate } from "@/lib/server/translations";

/** Such as "Plucky Otter 42". The number grows by two digits with every second try that was taken. */
export function generateName(language: Language, tries = 1): string {
  const t = translate(names, language);
  const pick = (list: string): string => {
    const words = list.split(" ");
    return words[randomInt(words.length)]!;
  };
  // Some higher numbers read as rude words.
  const number = Array.from({ length: Math.ceil(tries / 2) }, () => randomInt(10, 45)).join("");
  return t("generated", { adjective: pick(t("adjectives")), animal: pick(t("animals")), number });
}

/** In any language. */
export function looksGenerated(name: string): boolean {
  return OFFERED.some((language) => {
    const t = translate(names, language);
    const [adjective, animal] = [t("adjectives"), t("animals")].map(
      (list) => `(${list.replaceAll(" ", "|")})`,
    );
    return new RegExp(
      `^${t("generated", { adjective: adjective!, animal: animal!, number: "\\d+" })}$`,
    ).test(name);
  });
}
