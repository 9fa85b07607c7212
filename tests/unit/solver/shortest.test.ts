import { expect, test } from "vitest";
import { moveCost } from "@/lib/engine/line";
import { afterMove } from "@/lib/engine/moves";
import { MODES, STANDARD_RULES, SUIT_COUNTS } from "@/lib/engine/rules";
import { Budget, runToEnd } from "@/lib/solver/budget";
import { solve, solveWithin, type Win } from "@/lib/solver/solve";
import {
  auditShortest,
  latePositions,
  LEAST_COUNTS,
  looselyBounded,
  provenAlone,
} from "@/tests/support/shortest";
import { dealWith } from "@/tests/support/solver";
import { fullTest } from "@/tests/support/fullTest";

test.each([0, 2, 4] as const)(
  "with %i cells, a breadth-first search agrees with the proof",
  (cells) => {
    const audit = auditShortest(latePositions({ ...STANDARD_RULES, cells }, 20, cells), 600);
    expect(audit.wrong).toEqual([]);
    expect(audit.checked).toBeGreaterThan(5);
  },
);

fullTest("it agrees where the bound is too low, too", () => {
  const audit = auditShortest(looselyBounded(STANDARD_RULES, 2), 20_000);
  expect(audit).toEqual({ checked: 2, pastTheBound: 2, wrong: [] });
});

test.each(MODES.flatMap((mode) => SUIT_COUNTS.map((suits) => ({ mode, suits }))).slice(1))(
  "in $mode with $suits suits, the bound is never too high",
  (variant) => {
    const audit = auditShortest(latePositions({ ...variant, cells: 1 }, 12, 7), 500);
    expect(audit.wrong).toEqual([]);
    expect(audit.checked).toBeGreaterThan(1);
  },
);

test.each([2, 3, 13, 18])(
  "#%i is proven to take its known count, and the search then stops",
  (deal) => {
    const budget = new Budget({ maxPositions: 50_000_000 });
    const best = runToEnd(solveWithin(dealWith(deal), budget, () => budget.share(1)));
    const least = LEAST_COUNTS[deal - 1];
    expect(best).toMatchObject({ moves: least, lowerBound: least, proven: true });
    expect(budget.spent).toBeLessThan(2_000_000);
  },
);

test("an unfinished proof gives a bound below the least count, and says so", () => {
  for (const [index, least] of LEAST_COUNTS.entries()) {
    const best = solve(dealWith(index + 1), { maxPositions: 5_000, shortest: true }) as Win;
    expect(best.lowerBound).toBeGreaterThan(20);
    expect(best.lowerBound).toBeLessThanOrEqual(least);
    expect(best.moves).toBeGreaterThanOrEqual(least);
    expect(best.proven).toBe(best.moves === best.lowerBound);
  }
});

test("along a shortest line, the proof alone finds just the moves that are left", () => {
  let position = dealWith(2);
  const best = solve(position, { maxPositions: 2_000_000, shortest: true }) as Win;
  let left = best.moves;
  for (const move of best.line) {
    if (left <= 22) expect(provenAlone(position)).toBe(left);
    left -= moveCost(position, move);
    position = afterMove(position, move);
  }
  expect(left).toBe(0);
});
