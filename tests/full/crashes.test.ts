import { test } from "vitest";
import { expectNoLossInCrashes } from "@/tests/support/crashes";

test("the embedded database keeps every acknowledged result through twenty kills", async () => {
  await expectNoLossInCrashes(20);
}, 900_000);
