import { startPostgres } from "./postgres";
import { startServer, type Settings } from "./server";

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** Two instances that start together on one empty PostgreSQL database. */
export async function startCluster(settings: Settings = {}) {
  const postgres = await startPostgres();
  const env = { ...settings, DATABASE_URL: postgres.url };
  const starts = [startServer({ env }), startServer({ env })] as const;

  async function stop() {
    await Promise.allSettled(starts.map(async (server) => (await server).stop()));
    await postgres.stop();
  }

  try {
    const [a, b] = await Promise.all(starts);
    return { a, b, postgres, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
