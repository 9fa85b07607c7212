import { Command } from "commander";
import { description, version } from "@/package.json";
import { serveCommand } from "./serve";

const program = new Command("faceup").description(description).version(version);
program.addCommand(serveCommand(), { isDefault: true });
await program.parseAsync();
