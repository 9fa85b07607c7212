import { expect, test } from "vitest";
import { createClock } from "@/lib/client/play/gameClock";

test("the clock counts only while it runs, from where it was left", () => {
  let now = 0;
  const clock = createClock(5000, () => now);
  now += 700;
  expect(clock.read()).toBe(5000);
  clock.run(true);
  now += 300;
  clock.run(true);
  now += 200;
  clock.run(false);
  now += 9000;
  expect(clock.read()).toBe(5500);
});
