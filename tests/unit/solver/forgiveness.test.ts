import { expect, test } from "vitest";
import { numberedDeal } from "@/lib/engine/deal";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { gradeOf, GRADES } from "@/lib/game/grade";
import { runToEnd } from "@/lib/solver/budget";
import { forgivenessOf } from "@/lib/solver/forgiveness";
import { solve } from "@/lib/solver/solve";
import { sketch } from "@/tests/support/games";
import { dealWith } from "@/tests/support/solver";
import { fullTest } from "@/tests/support/fullTest";

const forgiveness = (position) => runToEnd(forgivenessOf(position));
const DEALS = Array.from({ length: 24 }, (_, index) => index + 1);

test("a deal has the same figure everywhere, whatever was searched before", () => {
  const first = [1, 2, 3, 617].map((deal) => forgiveness(dealWith(deal)));
  expect(first).toEqual([37, 64, 96, 0]);
  solve(dealWith(5), { maxPositions: 20_000, shortest: true });
  expect(runToEnd(forgivenessOf(dealWith(617), 6))).toBe(first[3]);
});

test("a lost deal forgives nothing, and a won one everything", () => {
  expect(forgiveness(dealWith(11982))).toBe(0);
  expect(forgiveness(sketch({ columns: ["KS"], home: [13, 13, 13, 12] }))).toBe(100);
});

fullTest("deals fall in every grade, and fewer cells or more suits forgive less", () => {
  const figures = (level) =>
    DEALS.map((deal) => forgiveness(numberedDeal(deal, { ...STANDARD_RULES, ...level })));
  const [tight, standard, plain] = [{ cells: 2 }, {}, { suits: 1 }].map(figures);
  const total = (values) => values.reduce((sum, value) => sum + value);
  expect(new Set(standard.map(gradeOf))).toEqual(new Set(GRADES));
  expect(total(tight)).toBeLessThan(total(standard) / 2);
  expect(total(plain)).toBeGreaterThan(total(standard));
});

test("the grades are cut at thirds", () => {
  expect([0, 33, 34, 66, 67, 100].map(gradeOf).join()).toBe("hard,hard,medium,medium,easy,easy");
});
