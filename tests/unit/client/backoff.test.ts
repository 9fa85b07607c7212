import { expect, test } from "vitest";
import { backoffMs } from "@/lib/client/network/backoff";

const busy = { status: 503, code: "unavailable", title: "", detail: "" };

test("the wait doubles up to five minutes", () => {
  const waits = [1, 2, 3, 8, 9, 5000].map((failures) => backoffMs(failures, busy, 1) / 1000);
  expect(waits).toEqual([2, 4, 8, 256, 300, 300]);
});

test("a server that cannot be reached is asked at least every 15 seconds", () => {
  expect(backoffMs(50, { ...busy, code: "offline" }, 1)).toBe(15_000);
});

test("chance shortens a wait, but never Retry-After, which is heeded up to an hour", () => {
  expect(backoffMs(1, busy, 0)).toBe(1500);
  expect(backoffMs(1, { ...busy, retryAfterMs: 90_000 }, 0)).toBe(90_000);
  expect(backoffMs(1, { ...busy, retryAfterMs: 1e12 }, 0)).toBe(3_600_000);
});
