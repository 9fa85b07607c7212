import { expect, test } from "vitest";
import { automaticMoves, finishingMoves, isSafe } from "@/lib/engine/autoplay";
import { countWinningLine } from "@/lib/engine/line";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { ARCADE, sketch } from "@/tests/support/games";

const ONE_SUIT = { ...STANDARD_RULES, suits: 1 } as const;

test.each([
  ["2H", [0, 0, 1, 0], STANDARD_RULES, true],
  ["5H", [4, 0, 4, 3], STANDARD_RULES, false],
  ["5H", [4, 0, 4, 4], STANDARD_RULES, true],
  ["5H", [4, 2, 4, 4], ARCADE, false],
  ["5H", [4, 3, 4, 4], ARCADE, true],
  ["2S", [1, 1, 1, 0], ONE_SUIT, false],
  ["2S", [1, 1, 1, 1], ONE_SUIT, true],
])("whether %s is safe over %j in %j", (card, home, rules, safe) => {
  const position = sketch({ columns: [card], home, rules });
  expect(isSafe(position, position.columns[0]![0]!)).toBe(safe);
});

test("a red five stays while the black fours are in play, unless every card goes", () => {
  const position = sketch({ columns: ["5H", "AD"], home: [3, 0, 4, 3] });
  const sources = (setting: "off" | "safe" | "every") =>
    automaticMoves(position, setting).map(({ from }) => from);
  expect(sources("off")).toEqual([]);
  expect(sources("safe")).toEqual(["2"]);
  expect(sources("every")).toEqual(["2", "1"]);
});

test("Finish needs foundation moves alone", () => {
  expect(finishingMoves(sketch({ columns: ["KS QS"], home: [13, 13, 13, 11] }))).toHaveLength(2);
  expect(finishingMoves(sketch({ columns: ["QS KS"], home: [13, 13, 13, 11] }))).toBeNull();
});

test("Finish picks the twin that uncovers what the other needs", () => {
  const position = sketch({ columns: ["KS", "QS KS"], home: [13, 13, 12, 11], rules: ONE_SUIT });
  const moves = finishingMoves(position)!;
  expect(moves.map(({ from }) => from)).toEqual(["2", "2", "1"]);
  expect(countWinningLine(position, moves).ok).toBe(true);
});
