import { Command } from "commander";
import { numberedDeal } from "@/lib/engine/deal";
import type { Position } from "@/lib/engine/position";
import type { Rules } from "@/lib/engine/rules";
import { counted, formatNumber } from "@/lib/game/wording";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import { readPastedPosition } from "@/lib/notation/pastedBoard";
import { orRefuse, readInput, rulesOf, withRuleOptions } from "./commandInput";
import { Output } from "./commandOutput";
import type { Report } from "./verifyChecks";

interface VerifyFlags extends Rules {
  readonly deal?: string;
  readonly json?: boolean;
}

export function verifyCommand(): Command {
  const command = new Command("verify")
    .description("replay a game log, or every solution in a text; exit 1 unless all win")
    .argument("<file>", "a file, or - for standard input")
    .option("--deal <number or file>", "the deal, for moves that name none");
  return withRuleOptions(command)
    .option("--json", "print one JSON object a line")
    .action(async (file: string, flags: VerifyFlags) => {
      const rules = rulesOf(flags);
      const deal = flags.deal === undefined ? undefined : await dealFor(flags.deal, rules);
      const { checksFor } = await import("./verifyChecks");
      const checks = orRefuse(checksFor(await readInput(file), rules, deal));
      const output = new Output(checks.length);
      for (const check of checks) {
        const report = check();
        if (!report.won) process.exitCode = 1;
        await output.add(flags.json ? JSON.stringify(report) : asText(report));
      }
    });
}

async function dealFor(source: string, rules: Rules): Promise<Position> {
  const number = parseDealNumber(source);
  if (number.ok) return numberedDeal(number.value, rules);
  return orRefuse(readPastedPosition(await readInput(source), rules)).position;
}

function asText({ deal, daily, won, moves, score, error }: Report): string {
  const name = daily ? `Daily ${daily}` : deal === null ? "The game" : `#${deal}`;
  const points = typeof score === "number" ? `, score ${formatNumber(score)}` : "";
  return won
    ? `${name} wins in ${counted(moves!, "counted move")}${points}`
    : `${name} does not win. ${error}`;
}
