import fc from "fast-check";
import { expect, test } from "vitest";
import { numberedDeal } from "@/lib/engine/deal";
import { afterMove } from "@/lib/engine/moves";
import { unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { detoursOf, type Judgement, lossesOf } from "@/lib/game/keyMoments";
import { comesFrom } from "@/lib/game/resemblance";
import { outcomeOf } from "@/lib/game/score";
import { gameTimeline, lineTimeline } from "@/lib/game/timeline";
import { parseLine } from "@/lib/notation/moveText";
import won from "@/tests/fixtures/logs/v1-practice-won.json";
import { act, anyGame, newGame } from "@/tests/support/games";

const START = numberedDeal(164, STANDARD_RULES);
const LINE = parseLine(
  START,
  won.actions
    .slice(7)
    .map((action) => action.do)
    .join(" "),
);

test("a timeline has a stop for each of the player's actions, and ends on the game's figures", () => {
  fc.assert(
    fc.property(anyGame, ({ log, state }) => {
      const stops = unwrap(gameTimeline(log));
      expect(stops).toHaveLength(log.actions.filter(({ auto }) => !auto).length + 1);
      expect(outcomeOf(stops.at(-1)!.state)).toEqual(outcomeOf(state));
      stops.forEach(({ moves, state: { position } }, index) => {
        if (moves.length > 0)
          expect(moves.reduce(afterMove, stops[index - 1]!.state.position)).toEqual(position);
      });
    }),
    { seed: 8, numRuns: 25 },
  );
});

test("a line's timeline stops at each counted move", () => {
  const stops = lineTimeline(START, LINE);
  expect(stops.map(({ state }) => state.moves)).toEqual([...Array(61).keys()]);
  expect(stops.at(-1)!.state.status).toBe("won");
});

/** A number is a win in that many moves, "x" is proven lost and "?" is undecided. */
const judged = (text: string): Judgement[] =>
  text.split(" ").map((word) => {
    if (/\d/.test(word)) return { verdict: "winnable", movesLeft: Number(word) };
    return { verdict: word === "x" ? "unwinnable" : "unknown" };
  });

test.each([
  ["9 8 7", []],
  ["9 ? ?", []],
  ["x x", [{ stop: 0, lastWinnable: null, takenBack: false }]],
  ["9 ? x ? x", [{ stop: 2, lastWinnable: 0, takenBack: false }]],
  [
    "9 x 9 8 x x",
    [
      { stop: 1, lastWinnable: 0, takenBack: true },
      { stop: 4, lastWinnable: 3, takenBack: false },
    ],
  ],
])("the losses in %s", (text, losses) => expect(lossesOf(judged(text))).toEqual(losses));

test("the three worst detours are listed in order, and an undo is never one", () => {
  const stops = unwrap(gameTimeline(act(newGame(), "3a 32 undo 7b 3c 1d undo 2d").log));
  expect(detoursOf(stops, judged("30 31 30 39 43 45 48 45 45"))).toEqual([
    { stop: 4, wasted: 5 },
    { stop: 5, wasted: 3 },
    { stop: 6, wasted: 4 },
  ]);
});

test("a deal is recognised through half a game, in any order of columns, and no other is", () => {
  for (const { state } of lineTimeline(START, LINE).slice(0, 30)) {
    expect(
      comesFrom({ ...state.position, columns: state.position.columns.toReversed() }, START),
    ).toBe(true);
  }
  for (const suits of [4, 2, 1] as const) {
    const deal = (number: number) => numberedDeal(number, { ...STANDARD_RULES, suits });
    const others = Array.from({ length: 500 }, (_, index) => deal(1000 + index));
    expect(others.filter((other) => comesFrom(other, deal(164)))).toEqual([]);
  }
});
