import { countWinningLine } from "@/lib/engine/line";
import type { Position } from "@/lib/engine/position";
import { fail, ok, type Result, unwrap } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";
import { dailyDate, type GameLog } from "@/lib/game/log";
import { parseLog } from "@/lib/game/logSchema";
import { replay } from "@/lib/game/replay";
import { outcomeOf } from "@/lib/game/score";
import { playSolution } from "@/lib/notation/solutionPlay";
import { readSolutions, type WrittenSolution } from "@/lib/notation/solutionText";

export interface Report {
  readonly deal: number | null;
  readonly daily?: string;
  readonly won: boolean;
  readonly moves: number | null;
  /** For a log only, as are the time and the hints. */
  readonly score?: number | null;
  readonly timeMs?: number;
  readonly hints?: number;
  readonly error: string | null;
}

type Check = () => Report;

/** One check for each game in a text: logs, the JSON that `solve` prints, or written solutions. */
export function checksFor(text: string, rules: Rules, deal?: Position): Result<Check[]> {
  const solutionChecks = (source: string): Result<Check[]> => {
    const solutions = readSolutions(source, rules, deal);
    return solutions.ok ? ok(solutions.value.map((each) => () => checkSolution(each))) : solutions;
  };
  // A log copied out of a bug report comes in a Markdown fence.
  const unfenced = text.replace(/^```.*$/gm, "").trim();
  if (!/^(?:\[\s*)?\{/.test(unfenced)) return solutionChecks(text);

  const records = jsonRecords(unfenced);
  if (!records.ok) return records;
  const checks: Check[] = [];
  for (const record of records.value) {
    const found = isSolveOutput(record)
      ? solutionChecks(`${record.deal === null ? "" : `#${record.deal}`}\n${record.line ?? ""}`)
      : logChecks(record);
    if (!found.ok) return found;
    checks.push(...found.value);
  }
  return checks.length > 0 ? ok(checks) : fail("The file holds no games");
}

/** One value, a list, one value a line, or a file that holds its logs under `games` or `log`. */
function jsonRecords(text: string): Result<unknown[]> {
  const field = (value: unknown, name: string): unknown =>
    (value as Record<string, unknown> | null)?.[name];
  try {
    const isLines = /\}[ \t\r]*\n\s*\{/.test(text);
    const whole: unknown = JSON.parse(
      isLines
        ? `[${text
            .split(/[\r\n]+/)
            .filter((line) => line.trim())
            .join()}]`
        : text,
    );
    return ok([field(whole, "games") ?? whole].flat().map((game) => field(game, "log") ?? game));
  } catch (error) {
    return fail(`This is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}`);
  }
}

function isSolveOutput(record: unknown): record is { deal: number | null; line: string | null } {
  return typeof record === "object" && record !== null && "verdict" in record && "line" in record;
}

function logChecks(record: unknown): Result<Check[]> {
  const log = parseLog(record);
  return log.ok ? ok([() => checkLog(log.value)]) : log;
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
  const errors = { won: null, ended: "The game was given up", playing: "The game is not finished" };
  return { ...name, won, moves, score, timeMs, hints, error: errors[state.value.status] };
}

function checkSolution({ number, start, moves }: WrittenSolution): Report {
  const line = playSolution(start, moves);
  if (!line.ok) return { deal: number, won: false, moves: null, error: line.error };
  return {
    deal: number,
    won: true,
    moves: unwrap(countWinningLine(start, line.value)),
    error: null,
  };
}
