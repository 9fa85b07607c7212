import { Command, InvalidArgumentError } from "commander";
import * as z from "zod/mini";
import { counted } from "@/lib/game/wording";
import type { listHidden, NameChange, ResultSummary } from "@/lib/server/moderation";
import { BadInput } from "./badInput";
import { dateOption, latestDate, parseCount } from "./board";
import { withHost } from "./hostClient";

export function hideCommand(): Command {
  const hide = nameOrResult("hide", "take a name or a result off the leaderboard");
  hide
    .command("name <name...>")
    .description("mask a name on every board, and keep anybody from taking it")
    .action((words: string[]) => setNameHidden(words.join(" "), true));
  hide
    .command("result")
    .description("unrank one result")
    .argument("<rank>", "as `faceup board` lists it", parseCount)
    .addOption(dateOption())
    .action(hideResult);
  return hide;
}

export function unhideCommand(): Command {
  const unhide = nameOrResult("unhide", "put a hidden name or result back");
  unhide
    .command("name <name...>")
    .description("show a name again")
    .action((words: string[]) => setNameHidden(words.join(" "), false));
  unhide
    .command("result")
    .description("rank a result again")
    .argument("<id>", "as `faceup hidden` lists it", parseId)
    .action(unhideResult);
  return unhide;
}

export function hiddenCommand(): Command {
  return new Command("hidden").description("list what is hidden").action(printHidden);
}

function nameOrResult(verb: string, description: string): Command {
  return new Command(verb)
    .description(description)
    .usage("name <name> | result <which>")
    .argument("[words...]")
    .action(() => {
      throw new BadInput(`Say what to ${verb}: \`${verb} name …\` or \`${verb} result …\`.`);
    });
}

function parseId(text: string): string {
  if (z.guid().safeParse(text.trim()).success) return text.trim();
  throw new InvalidArgumentError("It must be an id from `faceup hidden`.");
}

async function setNameHidden(typed: string, hidden: boolean): Promise<void> {
  const { name, players, results } = await withHost((host) =>
    host.post<NameChange>("/api/admin/names", { name: typed, hidden }),
  );
  const reach = `${counted(players, "player")} and ${counted(results, "result")}`;
  console.log(`${hidden ? "Hid" : "Brought back"} the name "${name}" of ${reach}.`);
}

async function hideResult(rank: number, options: { date?: string }): Promise<void> {
  const result = await withHost(async (host) => {
    const date = options.date ?? (await latestDate(host));
    return host.post<ResultSummary>("/api/admin/results", { date, rank, hidden: true });
  });
  console.log(`Hid ${describe(result)}. To undo: faceup unhide result ${result.id}`);
}

async function unhideResult(id: string): Promise<void> {
  const result = await withHost((host) =>
    host.post<ResultSummary>("/api/admin/results", { id, hidden: false }),
  );
  console.log(`Brought back ${describe(result)}.`);
}

async function printHidden(): Promise<void> {
  const { names, results } = await withHost((host) =>
    host.get<Awaited<ReturnType<typeof listHidden>>>("/api/admin/hidden"),
  );
  for (const name of names) console.log(`name    ${name}`);
  for (const result of results) console.log(`result  ${result.id}  ${describe(result)}`);
  if (names.length + results.length === 0) console.log("Nothing is hidden.");
}

function describe({ name, score, date }: ResultSummary): string {
  return `the ${counted(score, "point")} of "${name}" on ${date}`;
}
