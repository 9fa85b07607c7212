import { expect, test } from "vitest";
import { RACE_LIMIT_MS } from "@/lib/api/race";
import { checksFor } from "@/lib/cli/verify";
import { unwrap } from "@/lib/engine/result";
import { openGame } from "@/lib/game/game";
import { summarize } from "@/lib/game/statsSummary";
import { conclusionText } from "@/lib/table/gameWords";
import { shareText } from "@/lib/client/review/shareText";
import { endingAt, wonLog } from "@/tests/support/finishedLogs";
import { act, newGame } from "@/tests/support/games";

const [won, ended] = [wonLog(), act(newGame(), "1a end").log];

test.each([
  ["race", RACE_LIMIT_MS - 1, "Won", won],
  ["race", RACE_LIMIT_MS, "Out of time", won],
  ["race", RACE_LIMIT_MS - 1, "Given up", ended],
  ["race", RACE_LIMIT_MS, "Out of time", ended],
  ["daily", RACE_LIMIT_MS, "Won", won],
  ["practice", RACE_LIMIT_MS, "Given up", ended],
] as const)("a %s that stops at %i ms is %s everywhere", (kind, at, words, played) => {
  const game = unwrap(openGame({ ...endingAt(played, at), kind }));
  const { log, state } = game;
  const isWon = words === "Won";
  const summary = summarize(log, state, null);
  expect(conclusionText(state)).toBe(words);
  expect([summary.won, summary.score > 520]).toEqual([isWon, isWon]);
  expect(shareText(game, { par: null }, "")).toContain(`${words} ${isWon ? "in" : "after"}`);
  const report = checksFor(JSON.stringify(log), log.rules)[0]!();
  expect([report.won, report.error === null]).toEqual([isWon, isWon]);
});
