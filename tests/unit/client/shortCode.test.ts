import { expect, test } from "vitest";
import { parseRaceCode } from "@/lib/api/shortCode";

test.each([
  ...["BCSZVX", "bcs-zvx", " B C S – z v x. ", "ｂｃｓーｚｖｘ", "8C5-2UX", "всs zvх"],
  "https://example.org/race/bcs-zvx",
])("%j is read as one short code", (typed) => {
  expect(parseRaceCode(typed)).toEqual({ shortCode: "BCSZVX" });
});

test("a pasted link gives its own code", () => {
  const code = "0123456789abcdefghjk";
  expect(parseRaceCode(`Join: https://example.org/race/${code}.`)).toEqual({ code });
});

test.each(["", "BCDFH", "BCDFHJK", "ABCDEF", "/race"])("%j is no code", (typed) => {
  expect(parseRaceCode(typed)).toBeNull();
});
