import { fail, ok, type Result } from "@/lib/engine/result";
import type { GameLog } from "./log";
import { parseLog } from "./logSchema";
import { replay } from "./replay";

const FORMAT = "faceup-history";
const VERSION = 1;
export const MAX_HISTORY_BYTES = 250_000_000;

/** Par is the one thing about a finished game that its log does not tell. */
export interface FiledGame {
  readonly log: GameLog;
  readonly par: number | null;
}

/** The file in pieces, one game a line, as a long history makes a long string. */
export function formatHistory(games: readonly FiledGame[]): string[] {
  const lines = games.map(
    ({ log, par }, index) => `${index > 0 ? "," : ""}\n${JSON.stringify({ ...log, par })}`,
  );
  return [`{"format":"${FORMAT}","version":${VERSION},"games":[`, ...lines, "\n]}\n"];
}

/** The file's games, each still to be read by `parseFiledGame`. A single game log is taken too. */
export function parseHistory(text: string): Result<unknown[]> {
  if (text.trim() === "") return fail("That file is empty.");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const damaged = text.slice(0, 1000).includes(FORMAT);
    return fail(`That file is ${damaged ? "damaged or cut short" : "not a Faceup export"}.`);
  }
  const file = (json ?? {}) as Record<string, unknown>;
  if ("actions" in Object(file)) return ok([file]);
  if (file.format !== FORMAT) return fail("That file is not a Faceup export.");
  if (typeof file.version === "number" && file.version > VERSION) {
    return fail("That file was exported by a newer Faceup, and this one cannot read it.");
  }
  if (file.version !== VERSION) return fail("That file does not say which version it is.");
  return Array.isArray(file.games) ? ok(file.games) : fail("That file has no list of games.");
}

export function parseFiledGame(json: unknown): Result<FiledGame> {
  const log = parseLog(json);
  if (!log.ok) return log;
  const state = replay(log.value);
  if (!state.ok) return fail(state.error.message);
  if (state.value.status === "playing") return fail("It is not finished");
  const { par = null } = json as { par?: unknown };
  if (par === null || isPar(par)) return ok({ log: log.value, par });
  return fail("Its par must be a whole number of moves");
}

function isPar(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
