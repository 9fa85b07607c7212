import { Command, InvalidArgumentError, Option } from "commander";
import * as z from "zod/mini";
import type { Days } from "@/lib/api/daily";
import { type Entry, type Leaderboard, MAX_PAGE_SIZE } from "@/lib/api/leaderboard";
import { t } from "@/lib/messages/en/commands";
import { formatClock } from "@/lib/messages/format";
import type { listHidden, NameChange, ResultSummary } from "@/lib/server/moderation";
import { type Host, withHost } from "./hostClient";
import { BadInput } from "./terminal";

interface Options {
  readonly date?: string;
  readonly find?: string;
  readonly limit: number;
  readonly json?: boolean;
}

export function leaderboardCommand(): Command {
  return new Command("board")
    .description("list a day's leaderboard, to find what to hide")
    .addOption(dateOption())
    .option("--find <text>", "only names that contain this")
    .option("--limit <rows>", "the most rows to list", parseCount, 50)
    .option("--json", "one object a line")
    .action((options: Options) => withHost((host) => listLeaderboard(host, options)));
}

function dateOption(): Option {
  return new Option("--date <day>", "such as 2026-12-25 (default: the latest daily)").argParser(
    (text) => {
      if (z.iso.date().safeParse(text.trim()).success) return text.trim();
      throw new InvalidArgumentError("It must be a date such as 2026-12-25.");
    },
  );
}

function parseCount(text: string): number {
  const digits = text.trim().replace(/^#|,/g, "");
  if (/^[1-9]\d{0,8}$/.test(digits)) return Number(digits);
  throw new InvalidArgumentError("It must be a whole number from 1.");
}

async function latestDate(host: Host): Promise<string> {
  const { days } = await host.get<Days>("/api/days?limit=1");
  if (!days[0]) throw new BadInput("There has been no daily yet.");
  return days[0].date;
}

async function listLeaderboard(host: Host, options: Options): Promise<void> {
  const date = options.date ?? (await latestDate(host));
  const wanted = folded(options.find ?? "");
  let listed = 0;
  for await (const entry of entriesOf(host, date)) {
    if (!folded(entry.name).includes(wanted)) continue;
    if (listed === 0 && !options.json) console.log(`${date}\n${HEADINGS}`);
    console.log(options.json ? JSON.stringify({ date, ...entry }) : rowOf(entry));
    if (++listed === options.limit) return;
  }
  if (listed === 0)
    console.error(`No ${options.find ? "such name" : "result"} is on the board of ${date}.`);
}

async function* entriesOf(host: Host, date: string): AsyncGenerator<Entry> {
  for (let cursor: string | null = ""; cursor !== null;) {
    const query: string = new URLSearchParams({ limit: String(MAX_PAGE_SIZE), cursor }).toString();
    const page = await host.get<Leaderboard>(`/api/daily/${date}/leaderboard?${query}`);
    yield* page.entries;
    cursor = page.next;
  }
}

/** Without case or accents, so that "zoe" finds "Zoë". */
function folded(text: string): string {
  return text.trim().normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function columns(numbers: (string | number)[], name: string): string {
  return `${numbers.map((each) => String(each).padStart(7)).join(" ")}  ${name}`;
}

const HEADINGS = columns(["Rank", "Score", "Moves", "Time"], "Name");

function rowOf({ rank, score, moves, timeMs, name }: Entry): string {
  return columns([rank, score, moves, formatClock(timeMs)], name);
}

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
  console.log(t("name-changed", { hidden: String(hidden), name, players, results }));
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
  return t("result", { score, name, date });
}
