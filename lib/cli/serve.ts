import { Command } from "commander";

export function serveCommand(): Command {
  return new Command("serve")
    .description("migrate the database, serve the game and print its address")
    .action(async () => {
      const { launch } = await import("./launcher");
      await launch();
    });
}
