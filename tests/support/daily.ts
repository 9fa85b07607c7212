import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { numberedDeal } from "@/lib/engine/deal";
import { afterMove, legalMoves } from "@/lib/engine/moves";
import { isCell } from "@/lib/engine/pile";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { addDays } from "@/lib/game/calendar";
import { playLine } from "@/lib/game/game";
import type { GameLog } from "@/lib/game/log";
import { formatBoard } from "@/lib/notation/boardText";
import { formatLine, formatMove } from "@/lib/notation/moveText";
import { db } from "@/lib/server/db/client";
import { solve } from "@/lib/solver/solve";
import { act, newGame } from "./games";

export const TODAY = "2026-03-10";
export const NOON = Date.parse(`${TODAY}T12:00:00Z`);
export const DAY_MS = 86_400_000;

const position = numberedDeal(1, STANDARD_RULES);
const solution = solve(position, { maxPositions: 1_000_000 });
if (solution.verdict !== "winnable") throw new Error("Deal #1 can be won");

/** What every seeded daily has. */
export const DEAL = {
  board: formatBoard(position),
  line: formatLine(position, solution.line),
  par: solution.moves,
  grade: "medium",
};

/** Stores UTC dailies of a known deal, so that a test need not wait for the solver. */
export async function seedDailies(...dates: string[]) {
  const data = dates.map((date, index) => ({
    ...DEAL,
    date,
    number: index + 1,
    startsAt: new Date(date),
    endsAt: new Date(addDays(date, 1)),
    closesAt: new Date(addDays(date, 2)),
  }));
  await (await db()).daily.createMany({ data });
}

interface Play {
  date?: string;
  timeMs?: number;
  hints?: number;
  /** Counted moves beyond par, each made and undone. */
  wasted?: number;
  deal?: { board: string; line: string };
}

/** A new winning log of a daily. */
export function winningLog(play: Play = {}): GameLog {
  const { date = TODAY, timeMs = 120_000, hints = 0, wasted = 0, deal = DEAL } = play;
  const words = [
    ...Array<string>(hints).fill("hint"),
    ...Array.from({ length: wasted }, () => ["1a", "undo"]).flat(),
    ...deal.line.split(" "),
  ];
  return {
    version: 1,
    id: randomUUID(),
    kind: "daily",
    startedAt: `${date}T09:30:00.000Z`,
    rules: STANDARD_RULES,
    deal: { daily: date, board: deal.board },
    actions: words.map((word, index) => ({
      at: Math.floor((timeMs * index) / (words.length - 1)),
      do: word,
    })),
  };
}

export function givenUpLog(date = TODAY): GameLog {
  const actions = [
    { at: 0, do: "1a" },
    { at: 9000, do: "end" },
  ];
  return { ...winningLog({ date }), actions };
}

/** A daily that opens with these moves and commands, and is then won or given up. */
export function logOpening(script: string, won = true, date = TODAY): GameLog {
  const log = { ...winningLog({ date }), actions: [] };
  const game = act(newGame(log), script);
  const rest = won && solve(game.state.position, { maxPositions: 200_000 });
  return rest && rest.verdict === "winnable"
    ? playLine(game, rest.line, 2000).log
    : act(game, "end").log;
}

/** Seeded games whose openings split and meet, as each favours the same few moves. */
export function variedLogs(count: number, date = TODAY): GameLog[] {
  const choices = fc.array(fc.constantFrom(0, 0, 0, 0, 0, 1, 1, 1, 2, 3), {
    minLength: 7,
    maxLength: 7,
  });
  return fc.sample(choices, { seed: 1, numRuns: count, unbiased: true }).map((picks, index) => {
    let now = position;
    const words = picks.flatMap((pick) => {
      const moves = legalMoves(now).filter(({ from }) => !isCell(from));
      const move = moves.toSorted((a, b) => Number(isCell(a.to)) - Number(isCell(b.to)))[pick];
      const word = move ? [formatMove(now, move)] : [];
      if (move) now = afterMove(now, move);
      return word;
    });
    return logOpening(words.join(" "), index % 5 > 0, date);
  });
}
