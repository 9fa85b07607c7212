import { Command, InvalidArgumentError, Option } from "commander";
import * as z from "zod/mini";
import type { Days } from "@/lib/api/daily";
import { type Entry, type Leaderboard, MAX_PAGE_SIZE } from "@/lib/api/leaderboard";
import { formatClock } from "@/lib/game/wording";
import { BadInput } from "./badInput";
import { type Host, withHost } from "./hostClient";

interface Options {
  readonly date?: string;
  readonly find?: string;
  readonly limit: number;
  readonly json?: boolean;
}

export function boardCommand(): Command {
  return new Command("board")
    .description("list a day's leaderboard, to find what to hide")
    .addOption(dateOption())
    .option("--find <text>", "only names that contain this")
    .option("--limit <rows>", "the most rows to list", parseCount, 50)
    .option("--json", "one object a line")
    .action((options: Options) => withHost((host) => listBoard(host, options)));
}

export function dateOption(): Option {
  return new Option("--date <day>", "such as 2026-12-25 (default: the latest daily)").argParser(
    (text) => {
      if (z.iso.date().safeParse(text.trim()).success) return text.trim();
      throw new InvalidArgumentError("It must be a date such as 2026-12-25.");
    },
  );
}

export function parseCount(text: string): number {
  const digits = text.trim().replace(/^#|,/g, "");
  if (/^[1-9]\d{0,8}$/.test(digits)) return Number(digits);
  throw new InvalidArgumentError("It must be a whole number from 1.");
}

export async function latestDate(host: Host): Promise<string> {
  const { days } = await host.get<Days>("/api/days?limit=1");
  if (!days[0]) throw new BadInput("There has been no daily yet.");
  return days[0].date;
}

async function listBoard(host: Host, options: Options): Promise<void> {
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
