import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { unwrap } from "@/lib/engine/result";
import { runCommand } from "@/lib/game/game";
import { formatHistory, parseFiledGame, parseHistory } from "@/lib/game/historyFile";
import { act, anyGame, newGame } from "@/tests/support/games";

const golden = readFileSync("tests/fixtures/device/v1-export.json", "utf8");
const read = (text: string) =>
  unwrap(parseHistory(text)).map((json) => unwrap(parseFiledGame(json)));
const refusal = (cause: string) => ({
  ok: false,
  error: expect.stringContaining(cause),
  fault: expect.objectContaining({ code: expect.any(String) }),
});
const ended = act(newGame(), "1a end").log;

test("a version 1 export is read, for ever", () => {
  expect(read(golden).map(({ log, par }) => [log.kind, log.rules.mode, par])).toEqual([
    ["daily", "classic", 38],
    ["practice", "classic", 41],
    ["practice", "arcade", null],
  ]);
});

test("what is written reads back the same", () => {
  const filed = fc.tuple(anyGame, fc.option(fc.nat(200))).map(([game, par]) => {
    const over = runCommand(game, "end", game.state.timeMs);
    return { log: (over.ok ? over.value : game).log, par };
  });
  fc.assert(
    fc.property(fc.array(filed, { maxLength: 4 }), (games) => {
      expect(read(formatHistory(games).join(""))).toEqual(games);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("a single game log is a history of one", () => {
  expect(read(JSON.stringify(ended))).toEqual([{ log: ended, par: null }]);
});

test.each([
  [" \r\n", "is empty"],
  ["name,score\nAda,3", "not a Faceup export"],
  ["null", "not a Faceup export"],
  ["7", "not a Faceup export"],
  ['{"version":1,"games":[]}', "not a Faceup export"],
  [golden.slice(0, 2000), "damaged or cut short"],
  ['{"format":"faceup-history","version":2}', "newer Faceup"],
  ['{"format":"faceup-history","games":[]}', "which version"],
  ['{"format":"faceup-history","version":1,"games":{}}', "no list of games"],
])("bad file %# is refused with its cause", (text, cause) => {
  expect(parseHistory(text)).toEqual(refusal(cause));
});

test.each([
  [null, "must be an object"],
  [{ ...ended, version: 2 }, "newer Faceup"],
  [{ ...ended, actions: [{ at: 0, do: "1h" }] }, "Action 0 (1h)"],
  [{ ...ended, actions: [] }, "not finished"],
  [{ ...ended, par: "few" }, "par must be"],
])("bad game %# is refused with its cause", (json, cause) => {
  expect(parseFiledGame(json)).toEqual(refusal(cause));
});
