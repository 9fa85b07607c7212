import { test } from "vitest";
import { expectNoLossInCrashes } from "@/tests/support/crashes";

test("the embedded database keeps every acknowledged result through two kills", async () => {
  await expectNoLossInCrashes(2);
});
