import { test } from "vitest";
import { expectNoLossInCrashes, expectNoLossOnFullDisk } from "@/tests/support/crashes";
import { fullTest } from "@/tests/support/fullTest";

test("the embedded database keeps every acknowledged result through two kills", async () => {
  await expectNoLossInCrashes(2);
});

fullTest(
  "a full disk stops the server with one line, and loses no acknowledged result",
  async () => {
    await expectNoLossOnFullDisk(/pg_wal/);
  },
);
