import { unwrap } from "@/lib/engine/result";
import { playLine, runCommand } from "@/lib/game/game";
import type { GameLog } from "@/lib/game/log";
import { solve } from "@/lib/solver/solve";
import { newGame } from "./games";

/** A win of the deal in `changes`, with a new id. */
export function wonLog(changes: Partial<GameLog> = {}, { paceMs = 1000, hints = 0 } = {}): GameLog {
  let game = newGame({ id: crypto.randomUUID(), ...changes });
  const solution = solve(game.state.position, { maxPositions: 5_000_000 });
  if (solution.verdict !== "winnable") throw new Error(`The deal is ${solution.verdict}`);
  for (let hint = 0; hint < hints; hint++) game = unwrap(runCommand(game, "hint", 0));
  return playLine(game, solution.line, paceMs).log;
}

/** The same game, with its last action made at this time. */
export function endingAt(log: GameLog, at: number): GameLog {
  return { ...log, actions: log.actions.with(-1, { ...log.actions.at(-1)!, at }) };
}

export function dailyOf({ date, board }: { date: string; board: string }): Partial<GameLog> {
  return { kind: "daily", deal: { daily: date, board } };
}

/** `count` different games, an hour apart, of which every fourth was given up. */
export function longHistory(count: number): GameLog[] {
  const wins = [1, 2, 3, 4, 5, 6, 7].map((number) =>
    wonLog({ deal: { number } }, { paceMs: 900 + 300 * number }),
  );
  return Array.from({ length: count }, (_, index) => {
    const win = wins[index % wins.length]!;
    const givenUp = [...win.actions.slice(0, 9), { at: 60_000, do: "end" }];
    return {
      ...win,
      id: `00000000-0000-4000-8000-${String(index).padStart(12, "0")}`,
      startedAt: new Date(Date.UTC(2024, 0, 1, index)).toISOString(),
      actions: index % 4 === 0 ? givenUp : win.actions,
    };
  });
}
