import { existsSync } from "node:fs";
import { Command, InvalidArgumentError } from "commander";
import { numberedDeal } from "@/lib/engine/deal";
import { type Rules, STANDARD_RULES } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/commands";
import { formatBoard } from "@/lib/notation/boardText";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import { formatLine } from "@/lib/notation/moveText";
import { type PastedPosition, readPastedPosition } from "@/lib/notation/pastedBoard";
import { formatSolution } from "@/lib/notation/solutionExport";
import { POSITIONS } from "@/lib/solver/budget";
import type { Solution } from "@/lib/solver/solve";
import {
  BadInput,
  namesFile,
  notesOf,
  orRefuse,
  Output,
  printNotes,
  readInput,
  rulesOf,
  suitsOption,
  withRuleOptions,
} from "./terminal";

/** `--shortest` always spends its whole budget. It gets that of the game's par, and so prints it. */
const DEFAULT_POSITIONS = { any: 5_000_000, shortest: POSITIONS.par };

interface SolveFlags extends Rules {
  readonly shortest?: boolean;
  readonly positions?: number;
  readonly budget?: number;
  readonly json?: boolean;
}

interface Work {
  readonly total: number;
  readonly item: (index: number) => PastedPosition;
}

export function solveCommand(): Command {
  const command = new Command("solve")
    .description("decide whether deals or a position can be won, and print a winning line")
    .argument("<what>", "a deal number, a range such as 1-32000, a file, or - for standard input");
  return withRuleOptions(command)
    .option("--shortest", "spend the budget on finding a short line")
    .option(
      "--positions <n>",
      `positions to search for each deal, for the same answer on any machine (default: ${DEFAULT_POSITIONS.any}; ${DEFAULT_POSITIONS.shortest} with --shortest)`,
      wholeNumberOf("positions"),
    )
    .option(
      "--budget <ms>",
      "time for each deal, in place of that default",
      wholeNumberOf("milliseconds"),
    )
    .option("--json", "print one JSON object a line")
    .action(async (what: string, flags: SolveFlags) => {
      const { total, item } = await workFor(what, rulesOf(flags));
      const { solve } = await import("@/lib/solver/solve");
      const { shortest, budget: budgetMs } = flags;
      const usual = budgetMs ? undefined : DEFAULT_POSITIONS[shortest ? "shortest" : "any"];
      const options = { shortest, budgetMs, maxPositions: flags.positions ?? usual };
      const describe = flags.json ? asJson : asText;
      const output = new Output(total);
      for (let index = 0; index < total; index++) {
        const pasted = item(index);
        printNotes(notesOf(pasted));
        await output.add(describe(pasted, solve(pasted.position, options)));
      }
    });
}

function wholeNumberOf(unit: string): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
    throw new InvalidArgumentError(`Give whole ${unit}, from 1.`);
  };
}

async function workFor(what: string, rules: Rules): Promise<Work> {
  const ends = what.split(/(?<=\d)\s*(?:\p{Dash}|\.\.)\s*/u);
  const isNumeric = /^[-#\s]*\d[\d\s#,.'_\p{Dash}]*$/u.test(what);
  if (
    ends.length <= 2 &&
    !namesFile(what) &&
    (ends.every((end) => parseDealNumber(end).ok) || (isNumeric && !existsSync(what)))
  ) {
    const [first = 0, last = first] = ends.map((end) => orRefuse(parseDealNumber(end)));
    if (last < first) throw new BadInput(`A range goes upwards, as in ${last}-${first}`);
    const item = (index: number): PastedPosition => ({
      number: first + index,
      position: numberedDeal(first + index, rules),
    });
    return { total: last - first + 1, item };
  }
  const pasted = orRefuse(readPastedPosition(await readInput(what), rules));
  return { total: 1, item: () => pasted };
}

function asJson({ position, number, ...assumed }: PastedPosition, solution: Solution): string {
  const won = solution.verdict === "winnable";
  return JSON.stringify({
    deal: number ?? null,
    verdict: solution.verdict,
    line: won ? formatLine(position, solution.line) : null,
    moves: won ? solution.moves : null,
    notes: notesOf(assumed),
  });
}

/** A win is printed so that `faceup verify` reads it back. */
function asText({ position, number }: PastedPosition, solution: Solution): string {
  if (solution.verdict === "winnable") {
    return `${formatSolution(position, solution.line, number)}\n${t("winnable", { moves: solution.moves })}\n`;
  }
  const verdict = solution.verdict === "unwinnable" ? t("unwinnable") : t("undecided");
  return `${number === undefined ? "" : `#${number}\n`}${verdict}\n`;
}

export function dealCommand(): Command {
  return new Command("deal")
    .description("print a numbered deal as board text")
    .argument("<number>", "from 1 to 8589934591")
    .addOption(suitsOption())
    .action((text: string, { suits }: Pick<Rules, "suits">) => {
      const number = orRefuse(parseDealNumber(text));
      console.log(formatBoard(numberedDeal(number, { ...STANDARD_RULES, suits })));
    });
}
