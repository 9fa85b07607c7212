import { startPostgres } from "./postgres";

/** Vitest's global set-up when TEST_DATABASE=postgres: one throwaway server for the run. */
export default async function startSharedPostgres() {
  const postgres = await startPostgres();
  process.env.TEST_DATABASE_URL = postgres.url;
  return postgres.stop;
}
