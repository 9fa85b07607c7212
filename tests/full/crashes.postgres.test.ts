import { onTestFinished, test } from "vitest";
import { expectNoLossInCrashes } from "@/tests/support/crashes";
import { startPostgres } from "@/tests/support/postgres";

test("PostgreSQL keeps every acknowledged result through twenty kills of the server", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  await expectNoLossInCrashes(20, { DATABASE_URL: postgres.url });
}, 900_000);
