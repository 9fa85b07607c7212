import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unwrap } from "@/lib/engine/result";
import { parseLog } from "@/lib/game/logSchema";
import { replay } from "@/lib/game/replay";
import { outcomeOf } from "@/lib/game/score";

// Players hold logs like these. Never edit the files, or the results that they must give.
test.each([
  ["v1-practice-won", { won: true, score: 1848, moves: 60, timeMs: 92_000, hints: 1 }],
  ["v1-daily-won", { won: true, score: 1831, moves: 66, timeMs: 85_000, hints: 1 }],
  ["v1-arcade-ended", { won: false, score: 282, moves: 5, timeMs: 6000, hints: 0 }],
])("%s still replays to the same result", (name, outcome) => {
  const json = JSON.parse(readFileSync(`tests/fixtures/logs/${name}.json`, "utf8"));
  expect(outcomeOf(unwrap(replay(unwrap(parseLog(json)))))).toEqual(outcome);
});
