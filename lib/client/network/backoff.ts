import type { HttpProblem } from "./http";

const FIRST_WAIT_MS = 2000;
/** No event tells when a stopped server is back, and asking one costs it nothing. */
const LONGEST_OFFLINE_WAIT_MS = 15_000;
const LONGEST_WAIT_MS = 300_000;
const LONGEST_RETRY_AFTER_MS = 3_600_000;

/** The wait after `failures` in a row. It doubles, and is spread so that a crowd does not return at once. */
export function backoffMs(failures: number, problem: HttpProblem, random = Math.random()): number {
  const longest = problem.code === "offline" ? LONGEST_OFFLINE_WAIT_MS : LONGEST_WAIT_MS;
  const wait = Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), longest) * (0.75 + random / 4);
  return Math.max(wait, Math.min(problem.retryAfterMs ?? 0, LONGEST_RETRY_AFTER_MS));
}
