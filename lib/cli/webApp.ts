import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import type * as NextServer from "next/dist/server/lib/start-server";

export type RequestHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** The built app: this code runs from dist/cli. */
export const APP_FOLDER = join(import.meta.dirname, "..");

/**
 * Does what Next's standalone server.js does, but leaves the socket to the caller, who can then
 * see a client's true address and choose how to stop.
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
  const app = await getRequestHandlers({ dir: APP_FOLDER, hostname, port, isDev: false });
  return app.requestHandler;
}
