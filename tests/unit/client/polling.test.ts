import { expect, test } from "vitest";
import { nextPoll } from "@/components/site/useData";
import { fail, ok } from "@/lib/engine/result";

const problem = (status: number, more = {}) =>
  fail({ status, code: "any", title: "", detail: "", ...more });
const answered = nextPoll(ok("table"));

test("the last answer outlasts temporary problems, each of which waits longer", () => {
  const first = nextPoll(problem(503), answered);
  const second = nextPoll(problem(503), first);
  expect(second).toMatchObject({ value: "table", problem: { status: 503 } });
  expect(second.backoff!.waitMs).toBeGreaterThan(first.backoff!.waitMs);
  expect(nextPoll(ok("newer"), second)).toEqual({ value: "newer", problem: null });
});

test("a server that names a wait gets it", () => {
  expect(nextPoll(problem(429, { retryAfterMs: 90_000 })).backoff?.waitMs).toBe(90_000);
});

test("a refusal takes the last answer away, and calls for no wait", () => {
  expect(nextPoll(problem(404), answered)).toEqual({ value: null, problem: expect.anything() });
});
