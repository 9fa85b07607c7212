import { expect, test } from "vitest";
import { createRaceClock } from "@/lib/client/race/connection";

test("the race clock follows the quickest news, and is set back only when it is far ahead", () => {
  let elapsed = 0;
  const clock = createRaceClock(() => elapsed);
  const afterHearing = (serverTime: number) => {
    elapsed += 1000;
    clock.hear(serverTime);
    return clock.now();
  };
  expect(afterHearing(50_000)).toBe(50_000);
  expect(afterHearing(50_400)).toBe(51_000);
  expect(afterHearing(52_100)).toBe(52_100);
  expect(afterHearing(10_000)).toBe(10_000);
});
