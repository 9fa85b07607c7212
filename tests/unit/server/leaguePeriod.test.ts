import { expect, test } from "vitest";
import { spanOf } from "@/lib/server/leagues/tables";

test.each([
  ["week", "2026-12-28", "2026-12-28", "2027-01-03"],
  ["week", "2027-01-03", "2026-12-28", "2027-01-03"],
  ["month", "2026-12-31", "2026-12-01", "2026-12-31"],
  ["month", "2027-02-01", "2027-02-01", "2027-02-28"],
  ["month", "2028-02-15", "2028-02-01", "2028-02-29"],
] as const)("the %s of %s runs from %s to %s", (period, date, from, to) => {
  expect(spanOf(period, date)).toEqual({ from, to });
});
