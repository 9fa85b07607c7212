import { expect, test } from "vitest";
import { solve } from "@/lib/solver/solve";
import { checkFewestCells, conformanceRows, dealWith } from "@/tests/support/solver";

test("verdicts with 0 to 4 cells, on every eightieth deal", () => {
  const rows = conformanceRows("fewest-cells.txt").filter((_, index) => index % 80 === 0);
  const { wrong, unknown } = checkFewestCells(rows, 50_000);
  expect(wrong).toEqual([]);
  expect(unknown).toBeLessThan(rows.length / 10);
});

test.each(conformanceRows("lost-with-4-cells.txt").slice(1, 5))("#%i is proven lost", (deal) => {
  expect(solve(dealWith(deal), { maxPositions: 5_000_000 }).verdict).toBe("unwinnable");
});
