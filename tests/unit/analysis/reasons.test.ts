import { expect, test } from "vitest";
import { hintFrom } from "@/lib/analysis/reasons";
import { isSafe } from "@/lib/engine/autoplay";
import { newDeck } from "@/lib/engine/card";
import { byCards, byPiles, settled } from "@/lib/engine/cardMoves";
import { numberedDeal } from "@/lib/engine/deal";
import { countWinningLine, moveCost } from "@/lib/engine/line";
import { afterMove } from "@/lib/engine/moves";
import { emptyCells, isWon } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { hintWords } from "@/lib/session/hintWords";
import { followable } from "@/lib/solver/followable";
import { solve } from "@/lib/solver/solve";
import { fullTest } from "@/tests/support/fullTest";

const LEVELS = [{}, {}, {}, { cells: 3 }, { mode: "arcade" }, { suits: 2 }, { suits: 1, cells: 1 }];

const WINS = Array.from({ length: 140 }, (_, index) => {
  const start = numberedDeal(index + 1, { ...STANDARD_RULES, ...LEVELS[index % LEVELS.length] });
  return { start, win: solve(start, { shortest: true, maxPositions: 5000 }) };
}).filter(({ win }) => win.verdict === "winnable");

/** A hint at every position of a line. */
function* hintsAlong(start, line) {
  for (let index = 0, position = start; index < line.length; index++) {
    yield { position, rest: line.slice(index), hint: hintFrom(position, line.slice(index)) };
    position = afterMove(position, line[index]);
  }
}

/** Plays the line's first counted moves, and the free ones after them. */
function playAhead(start, line, count) {
  let end = start;
  const made = [];
  for (const move of line) {
    if (moveCost(end, move) > 0 && made.length === count) break;
    if (moveCost(end, move) > 0) made.push(byCards(end, move));
    end = afterMove(end, move);
  }
  return { end, made };
}

const isHome = (position, id) => position.foundations.flat().some((card) => card.id === id);
const isCovered = (position, id) =>
  position.columns.some((cards) => cards.slice(0, -1).some((card) => card.id === id));
const playAll = (start, plan) =>
  plan.reduce((at, step) => {
    const move = at && byPiles(at, step);
    return move && settled(afterMove(at, move));
  }, start);

/** Whether what a reason promises has come about. */
const HOLDS = {
  freed: (start, end, { card }) => isCovered(start, card) && isHome(end, card),
  follows: (start, end, { card }) => !isHome(start, card) && isHome(end, card),
  column: (start, end, { column }) =>
    start.columns[column - 1].length > 0 && end.columns[column - 1].length === 0,
  cell: (start, end, { card }) =>
    start.cells.some((each) => each?.id === card) && emptyCells(end) > emptyCells(start),
  won: (_, end) => isWon(end),
};

fullTest(
  "over thousands of positions, a reason is true of its line, and nine in ten are specific",
  () => {
    const aims = [];
    for (const { start, win } of WINS) {
      for (const { position, rest, hint } of hintsAlong(start, followable(start, win).line)) {
        const { reason, plan } = hint;
        if (reason.aim === "safe") {
          expect(isSafe(position, newDeck(start.rules.suits)[reason.card])).toBe(true);
          continue;
        }
        aims.push(reason.aim);
        const { end, made } = playAhead(position, rest, plan.length);
        expect(plan).toEqual(made);
        const without = playAll(position, plan.slice(1));
        if (reason.aim === "way") expect([plan.at(-1).card, without]).toEqual([reason.card, null]);
        else if (reason.aim === "digs") {
          const under = position.columns[hint.move.from - 1].slice(0, -hint.move.count);
          expect(under.map(({ id }) => id)).toContain(reason.card);
          expect(isHome(playAhead(position, rest, 12).end, reason.card)).toBe(true);
        } else if (reason.aim !== "other") {
          expect(HOLDS[reason.aim](position, end, reason)).toBe(true);
          expect(Boolean(without && HOLDS[reason.aim](position, without, reason))).toBe(false);
        }
      }
    }
    expect(aims.length).toBeGreaterThan(4000);
    expect(new Set(aims)).toEqual(new Set([...Object.keys(HOLDS), "way", "digs", "other"]));
    expect(aims.filter((aim) => aim !== "other").length / aims.length).toBeGreaterThan(0.95);
  },
);

test("a line that is put in order still wins, is no longer, and strays less", () => {
  const vague = { before: 0, after: 0 };
  const vagueOn = (start, line) =>
    [...hintsAlong(start, line)].filter(({ hint }) => /way|digs|other/.test(hint.reason.aim))
      .length;
  for (const { start, win } of WINS.slice(0, 50)) {
    const { line } = followable(start, win);
    expect(unwrap(countWinningLine(start, line))).toBeLessThanOrEqual(win.moves);
    vague.before += vagueOn(start, win.line);
    vague.after += vagueOn(start, line);
  }
  expect(vague.after).toBeLessThan(0.8 * vague.before);
});

test("a plan is shown by its cards' signs, and spoken by their names", () => {
  const position = numberedDeal(1, STANDARD_RULES);
  const [six, nine, ace] = [23, 32, 0];
  const plan = [
    { card: six, onto: "cell" },
    { card: nine, onto: "column" },
  ];
  const hint = {
    move: { from: "1", to: "a", count: 1 },
    plan,
    reason: { aim: "freed", card: ace },
  };
  const { shown, text } = hintWords(position, hint);
  expect(shown.replaceAll("\uFE0E", "")).toBe(
    "Frees the A♣, 2 moves from here\n6♠ to a cell, 9♣ to an empty column",
  );
  expect(text).toBe(
    "Hint: Six of spades from column 1 to cell a. Frees the ace of clubs, 2 moves from here. Then: nine of clubs to an empty column.",
  );
});
