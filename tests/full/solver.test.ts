import { describe, expect, test } from "vitest";
import { MODES, SUIT_COUNTS } from "@/lib/engine/rules";
import { solve } from "@/lib/solver/solve";
import { auditVerdicts, checkFewestCells, conformanceRows, dealWith } from "@/tests/support/solver";

const AMPLE = { maxPositions: 5_000_000 };
const HOUR = 3_600_000;

test("of deals 1 to 32,000, only #11982 cannot be won", { timeout: HOUR }, () => {
  const deals = Array.from({ length: 32_000 }, (_, index) => index + 1);
  const notWon = deals.filter((deal) => solve(dealWith(deal), AMPLE).verdict !== "winnable");
  expect(notWon).toEqual([11982]);
});

test("#57148, which needs a long line, is won", () => {
  expect(solve(dealWith(57148), AMPLE).verdict).toBe("winnable");
});

test("#94717719 is won, though only by a larger search", { timeout: HOUR }, () => {
  const larger = { maxPositions: 30_000_000, memoryMb: 1500 };
  expect(solve(dealWith(94717719), larger).verdict).toBe("winnable");
});

test.each(
  MODES.flatMap((mode) =>
    SUIT_COUNTS.flatMap((suits) => ([0, 1, 2] as const).map((cells) => ({ mode, suits, cells }))),
  ),
)(
  "$mode, $suits suits, $cells cells: a naive search refutes no loss",
  { timeout: HOUR },
  (rules) => {
    const { refuted, confirmed } = auditVerdicts(rules, 100, 2_000);
    expect(refuted).toBe(0);
    expect(confirmed).toBeGreaterThan(20);
  },
);

describe.runIf(process.env.CONFORMANCE_DIR)("published verdicts (needs CONFORMANCE_DIR)", () => {
  test("none is wrong with 0 to 4 cells", { timeout: HOUR }, () => {
    const rows = conformanceRows("fewest-cells.txt");
    const { wrong, unknown } = checkFewestCells(rows, 50_000);
    expect(wrong).toEqual([]);
    expect(unknown).toBeLessThan(rows.length / 10);
  });

  test("every deal that four cells cannot win is proven lost", { timeout: HOUR }, () => {
    const deals = conformanceRows("lost-with-4-cells.txt").flat();
    const unproven = deals.filter((deal) => solve(dealWith(deal), AMPLE).verdict !== "unwinnable");
    expect(unproven).toEqual([]);
  });
});
