import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SECTION_NAMES } from "@/components/site/places";
import { catalogue } from "@/lib/messages/catalogue";
import { t as historyFile } from "@/lib/messages/en/historyFile";
import { t as rules } from "@/lib/messages/en/rules";
import { formatDay, formatList, formatNumber } from "@/lib/messages/format";
import { PROBLEMS } from "@/lib/messages/problems";
import { say } from "@/lib/messages/translator";

const SECTIONS = readdirSync("lib/messages/en").map((file) => file.replace(".ts", ""));
const sources = ["app", "components", "lib"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
  .filter((path) => /\.tsx?$/.test(path) && !/^lib\/(messages|server\/generated)\//.test(path))
  .map((path) => readFileSync(path, "utf8"));

/** Codes that are the members of a type, and are passed on as they are. */
const BY_TYPE = {
  common: JSON.stringify(SECTION_NAMES),
  conclusion: readFileSync("lib/game/conclusion.ts", "utf8"),
};

test.each(SECTIONS)("every message of the section %s is used", async (section) => {
  const { t } = await import(`../../../lib/messages/en/${section}.ts`);
  const users =
    sources.filter((text) => text.includes(`/messages/en/${section}"`)).join("") +
    (BY_TYPE[section] ?? "");
  const codes = Object.keys(t.compiled);
  expect(t.section).toBe(section);
  expect(codes.length).toBeGreaterThan(0);
  expect(codes.filter((code) => !users.includes(`"${code}"`))).toEqual([]);
});

test("the sections that word a fault share no code", () => {
  const codes = [rules, historyFile, ...PROBLEMS].flatMap(({ compiled }) => Object.keys(compiled));
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});

test("a phrase survives being stored, and a player's text in it stays text", () => {
  const t = catalogue("example", {
    name: "“{name}”",
    left: "{who} has {n, plural, one {# card} other {# cards}}",
  });
  const phrase = t.phrase("left", { who: t.phrase("name", { name: "<b>{n}'" }), n: 1200 });
  expect(say(JSON.parse(JSON.stringify(phrase)), t)).toBe("“<b>{n}'” has 1,200 cards");
  expect(() => say({ code: "toString" }, t)).toThrow('There is no message "toString"');
});

test("a phrase within a message takes the form that the message asks for, if it has it", () => {
  const t = catalogue("example", {
    rank: "{rank, select, 12 {dame} other {as}}",
    rank_le: "{rank, select, 12 {la dame} other {l’as}}",
    card: "{rank} de pique",
    card_le: "{rank_le} de pique",
    frees: "Libère {card_le}, {card_du}",
  });
  const frees = (rank: string) =>
    say(
      {
        code: "frees",
        values: { card: { code: "card", values: { rank: { code: "rank", values: { rank } } } } },
      },
      t,
    );
  expect(frees("12")).toBe("Libère la dame de pique, dame de pique");
  expect(frees("1")).toBe("Libère l’as de pique, as de pique");
});

test("with no page, numbers, days and lists are British", () => {
  expect(formatNumber(1234567)).toBe("1,234,567");
  expect(formatDay("2026-12-25")).toBe("25 December 2026");
  expect(formatList(["a", "b", "c"], "conjunction")).toBe("a, b and c");
});
