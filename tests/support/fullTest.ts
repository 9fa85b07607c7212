import { test } from "vitest";

/** A long test, which only `npm run test:full` has. */
export function fullTest(name: string, run: () => unknown) {
  if (process.env.FULL_TESTS) test(name, run);
}
