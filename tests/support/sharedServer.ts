import { startServer } from "./server";

/** Playwright's global set-up: one server for the run, unless E2E_URL names a running one. */
export default async function startSharedServer() {
  if (process.env.E2E_URL) return;
  const server = await startServer();
  // Workers read the configuration again, and find it there.
  process.env.E2E_URL = server.url;
  return server.stop;
}
