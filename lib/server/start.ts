import { Cron } from "croner";
import { prepareNextDaily, todaysDaily } from "./daily/dailies";
import { closeDatabase, db, maintainDatabase } from "./db/client";
import { logger } from "./logger";
import { pruneExpired, prunePlayers } from "./pruning";
import { prepareReports } from "./reports/reports";
import { adminToken } from "./secrets";
import { onShutdown } from "./shutdown";

const EVERY_SECOND = "* * * * * *";
const EVERY_TEN_SECONDS = "*/10 * * * * *";
/** Midnight falls on a whole minute in every zone, and asking each minute retries a failure too. */
const EVERY_MINUTE = "* * * * *";
const EVERY_TEN_MINUTES = "5-59/10 * * * *";
const EVERY_HOUR = "37 * * * *";

export async function startServer(): Promise<void> {
  onShutdown("close", closeDatabase);
  await db();
  try {
    adminToken();
  } catch (error) {
    // With PostgreSQL, an instance may have no disk to write to; only the host's routes need one.
    logger().warn({ error }, "Cannot keep a token in DATA_DIR: set ADMIN_TOKEN");
  }
  // A host command borrows the routes for a moment, perhaps without the server's time zone.
  if (process.env.FACEUP_HOST_COMMAND) return;
  void schedule(EVERY_MINUTE, "Dealing the daily", todaysDaily).trigger();
  schedule(EVERY_MINUTE, "Preparing the next daily", prepareNextDaily);
  schedule(EVERY_TEN_SECONDS, "Drawing up reports", prepareReports);
  schedule(EVERY_TEN_MINUTES, "Pruning", pruneExpired);
  schedule(EVERY_HOUR, "Pruning players", prunePlayers);
  schedule(EVERY_SECOND, "Database upkeep", maintainDatabase);
}

/** The task's signal tells a long one to stop, before the database closes under it. */
function schedule(
  pattern: string,
  name: string,
  task: (signal: AbortSignal) => Promise<unknown>,
): Cron {
  const stopping = new AbortController();
  function report(error: unknown): void {
    if (!stopping.signal.aborted) logger().warn({ error }, `${name} failed`);
  }
  const job = new Cron(pattern, { protect: true, unref: true, catch: report }, async () => {
    await task(stopping.signal);
  });
  onShutdown("drain", () => {
    job.stop();
    stopping.abort();
  });
  return job;
}
