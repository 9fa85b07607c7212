import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import type * as Instrumentation from "next/dist/server/lib/router-utils/instrumentation-globals.external";
import type * as NextServer from "next/dist/server/lib/start-server";

export type RequestHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** The built app: this code runs from dist/cli. */
const APP_FOLDER = join(import.meta.dirname, "..");

/**
 * Does what Next's standalone server.js does, but leaves the socket to the caller, who can then
 * see a client's true address and choose how to stop. It changes the working directory.
 */
export async function loadWebApp(hostname: string, port: number): Promise<RequestHandler> {
  process.chdir(APP_FOLDER);
  const manifest = readFileSync(".next/required-server-files.json", "utf8");
  const { config } = JSON.parse(manifest) as { config: unknown };
  Object.assign(process.env, {
    NODE_ENV: "production",
    __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(config),
  });
  const load = createRequire(import.meta.url);
  load("next");
  const { getRequestHandlers } = load("next/dist/server/lib/start-server") as typeof NextServer;
  const { ensureInstrumentationRegistered } = load(
    "next/dist/server/lib/router-utils/instrumentation-globals.external",
  ) as typeof Instrumentation;

  // Next would print its timings, and a stack trace for a failure that takes one line to explain.
  const { log, error } = console;
  console.log = console.error = () => {};
  const app = await getRequestHandlers({
    dir: APP_FOLDER,
    hostname,
    port,
    isDev: false,
    onDevServerCleanup: undefined,
  });
  // It opens the database, and Next does not wait for it.
  await ensureInstrumentationRegistered(APP_FOLDER, ".next").catch((cause: Error) => {
    throw new Error(cause.message.replace(/^.*instrumentation hook: /, ""), { cause });
  });
  Object.assign(console, { log, error });
  return app.requestHandler;
}
