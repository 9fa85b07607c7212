import { Command } from "commander";
import type { ServeOptions } from "./launcher";

const SETTINGS = `
Settings come from the environment, and none is required:
  PORT, HOST         where to listen: 3000 on 127.0.0.1
  DATA_DIR           the embedded database's folder: your user's data folder
  DATABASE_URL       a PostgreSQL server to use instead
  DAILY_TIME_ZONE    whose midnight starts a new daily: UTC
  TRUST_PROXY        how many proxies stand in front: 0
docs/hosting.md has the rest.`;

export function serveCommand(): Command {
  return new Command("serve")
    .description("migrate the database, serve the game and print its address (the default)")
    .option("-p, --port <number>", "instead of PORT")
    .option("--host <address>", "instead of HOST; 0.0.0.0 lets other devices in")
    .addHelpText("after", SETTINGS)
    .action(async (options: ServeOptions) => (await import("./launcher")).launch(options));
}
