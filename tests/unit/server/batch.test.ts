import { describe, expect, it } from "vitest";
import { batched } from "@/lib/server/db/batch";

function doubler() {
  const runs: number[][] = [];
  const double = batched(
    async (numbers: number[]) => {
      runs.push(numbers);
      if (numbers.includes(13)) throw new Error("Unlucky");
      return numbers.map((number) => 2 * number);
    },
    (number) => String(number < 0),
  );
  return { runs, double };
}

describe("batched calls", () => {
  it("go together by key and by turn, fifty at most, and each gets its own answer", async () => {
    const { runs, double } = doubler();
    const numbers = [-1, ...Array.from({ length: 60 }, (_, n) => 100 + n), -2];
    expect(await Promise.all(numbers.map(double))).toEqual(numbers.map((number) => 2 * number));
    await double(7);
    expect(runs.map((run) => run.length)).toEqual([2, 50, 10, 1]);
  });

  it("fail only the caller at fault", async () => {
    const { double } = doubler();
    expect(await Promise.allSettled([1, 13, 2].map(double))).toMatchObject([
      { value: 2 },
      { reason: { message: "Unlucky" } },
      { value: 4 },
    ]);
  });
});
