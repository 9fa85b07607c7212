import { Command } from "commander";
import { numberedDeal } from "@/lib/engine/deal";
import { countWinningLine } from "@/lib/engine/line";
import type { Position } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";
import { conclusionOf } from "@/lib/game/conclusion";
import { dailyDate, type GameLog } from "@/lib/game/log";
import { parseLog } from "@/lib/game/logSchema";
import { replay } from "@/lib/game/replay";
import { outcomeOf } from "@/lib/game/score";
import { t } from "@/lib/messages/en/commands";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import { type PastedPosition, readPastedPosition } from "@/lib/notation/pastedBoard";
import { playSolution } from "@/lib/notation/solutionPlay";
import { readSolutions, type WrittenSolution } from "@/lib/notation/solutionText";
import {
  BadInput,
  namesFile,
  notesOf,
  orRefuse,
  Output,
  printNotes,
  readInput,
  rulesOf,
  withRuleOptions,
} from "./terminal";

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
      const checks = checksFor(await readInput(file), rules, deal?.position);
      const dealNotes = deal && notesOf(deal);
      printNotes(dealNotes);
      const output = new Output(checks.length);
      for (const check of checks) {
        const report = check();
        if (!report.won) process.exitCode = 1;
        printNotes(report.notes);
        const notes = dealNotes ? [...dealNotes, ...(report.notes ?? [])] : report.notes;
        await output.add(flags.json ? JSON.stringify({ ...report, notes }) : asText(report));
      }
    });
}

async function dealFor(source: string, rules: Rules): Promise<PastedPosition> {
  const number = parseDealNumber(source);
  if (number.ok && !namesFile(source)) return { position: numberedDeal(number.value, rules) };
  return orRefuse(readPastedPosition(await readInput(source), rules));
}

function asText({ deal, daily, won, moves, score, error }: Report): string {
  const game = daily ? t("daily", { daily }) : deal === null ? t("unnamed") : `#${deal}`;
  if (!won) return t("does-not-win", { game, cause: error! });
  return typeof score === "number"
    ? t("wins-with-score", { game, moves: moves!, score })
    : t("wins", { game, moves: moves! });
}

interface Report {
  readonly deal: number | null;
  readonly daily?: string;
  readonly won: boolean;
  readonly moves: number | null;
  /** For a log only, as are the time and the hints. */
  readonly score?: number | null;
  readonly timeMs?: number;
  readonly hints?: number;
  readonly error: string | null;
  readonly notes?: string[];
}

type Check = () => Report;

/** One check for each game in a text: logs, the JSON that `solve` prints, or written solutions. */
export function checksFor(text: string, rules: Rules, deal?: Position): Check[] {
  const solutionChecks = (source: string): Check[] =>
    orRefuse(readSolutions(source, rules, deal)).map((each) => () => checkSolution(each));
  // A log copied out of a bug report comes in a Markdown fence.
  const unfenced = text.replace(/^```.*$/gm, "").trim();
  if (!/^(?:\[\s*)?\{/.test(unfenced)) return solutionChecks(text);

  const checks = jsonRecords(unfenced).flatMap((record) => {
    if (isSolveOutput(record)) {
      return solutionChecks(
        `${record.deal === null ? "" : `#${record.deal}`}\n${record.line ?? ""}`,
      );
    }
    const log = orRefuse(parseLog(record));
    return [() => checkLog(log)];
  });
  if (checks.length === 0) throw new BadInput("The file holds no games");
  return checks;
}

/** One value, a list, one value a line, or a file that holds its logs under `games` or `log`. */
function jsonRecords(text: string): unknown[] {
  const field = (value: unknown, name: string): unknown =>
    (value as Record<string, unknown> | null)?.[name];
  try {
    const isLines = /\}[ \t\r]*\n\s*\{/.test(text);
    const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
    const whole: unknown = JSON.parse(isLines ? `[${lines.join()}]` : text);
    return [field(whole, "games") ?? whole].flat().map((game) => field(game, "log") ?? game);
  } catch (error) {
    throw new BadInput(`This is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}`);
  }
}

function isSolveOutput(record: unknown): record is { deal: number | null; line: string | null } {
  return typeof record === "object" && record !== null && "verdict" in record && "line" in record;
}

function checkLog(log: GameLog): Report {
  const name = {
    deal: "number" in log.deal ? log.deal.number : null,
    daily: dailyDate(log.deal) ?? undefined,
  };
  const state = replay(log);
  if (!state.ok)
    return { ...name, won: false, moves: null, score: null, error: state.error.message };
  const { won, moves, score, timeMs, hints } = outcomeOf(state.value);
  const errors = {
    won: null,
    "gave-up": t("given-up"),
    "out-of-time": t("out-of-time"),
    unfinished: t("unfinished"),
  };
  return { ...name, won, moves, score, timeMs, hints, error: errors[conclusionOf(state.value)] };
}

function checkSolution({ number, start, moves, ...assumed }: WrittenSolution): Report {
  const notes = notesOf(assumed);
  const line = playSolution(start, moves);
  if (!line.ok) return { deal: number, won: false, moves: null, error: line.error, notes };
  return {
    deal: number,
    won: true,
    moves: unwrap(countWinningLine(start, line.value)),
    error: null,
    notes,
  };
}
