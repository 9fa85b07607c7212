import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { AgainstPar } from "@/components/game/ResultDialog";
import { numberedDeal } from "@/lib/engine/deal";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/table";
import { describeMoves, endingOf, statusLine } from "@/lib/table/describe";
import { shareText } from "@/lib/client/review/shareText";
import { readTyped } from "@/lib/table/typed";
import { act, newGame, sketch } from "@/tests/support/games";

const deal = numberedDeal(1, STANDARD_RULES);

test("the status line counts cells and room", () => {
  expect(statusLine(deal)).toBe("4 free · move up to 5 cards");
  expect(statusLine(sketch({ columns: ["KS"] }))).toBe("4 free · move up to 13 cards");
});

test("finishing a race is not called winning it", () => {
  expect(endingOf({ status: "won", kind: "race" })).toBe("You finished!");
  expect(endingOf({ status: "won", kind: "daily" })).toBe("You won!");
});

test("a move is told with its automatic moves", () => {
  const { before, moves } = act(newGame(), "6c 6a", "safe").state.done.top;
  expect(describeMoves(before.position, moves)).toBe(
    "Two of clubs from column 6 to cell a. Sent up: ace of clubs, ace of spades, two of clubs.",
  );
});

test.each([
  [" 3A ", { move: { from: "3", to: "a", count: 1 } }],
  ["3 to a", { move: { from: "3", to: "a", count: 1 } }],
  ["Undo", { command: "undo" }],
  ["1h", { answer: "The six of spades cannot go up before the five" }],
  ["cell b", { answer: "Cell b: empty" }],
  ["8", { answer: expect.stringMatching(/^Column 8: five of hearts, .* ten of clubs$/) }],
  ["find AD", { answer: "Ace of diamonds: column 5, under 4 cards" }],
  ["where is the 10 of clubs", { answer: "Ten of clubs: column 8, uncovered" }],
  ["dance", { answer: t("typing-help") }],
])("typing %j", (text, expected) => {
  expect(readTyped(deal, text)).toEqual(expected);
});

test("shared text has the figures and a link, and no move", () => {
  expect(shareText(act(newGame(), "3a hint end"), { par: 30 }, "https://cards.example")).toBe(
    [
      "Faceup FreeCell · Deal #1 (Classic · 4 cells · 4 suits)",
      "🏳️",
      "Given up after 1 move",
      "0:02 · 0 points · 1 hint",
      "https://cards.example/deal/1?mode=classic&cells=4&suits=4",
    ].join("\n"),
  );
});

test.each([
  [33, 0, false, "3 over par: the best known is 30 moves."],
  [30, 0, false, "Level with par: the best known is 30 moves."],
  [29, 0, false, "1 under par: the best known was 30 moves."],
  [33, 0, true, "3 over par: the shortest win takes 30 moves."],
  [30, 1, true, "Level with par: no win is shorter. Without a hint, it would be a perfect game."],
  [30, 0, true, "A perfect game: no win is shorter."],
])("%i moves and %i hints against a par of 30, proven: %s", (moves, hints, parProven, words) => {
  const props = { outcome: { won: true, moves, hints }, known: { par: 30, parProven } };
  const markup = renderToStaticMarkup(createElement(AgainstPar, props));
  expect(markup.replace(/<.*?>/g, "").trim()).toBe(words);
});

test.each(["٣a", "۳a", "３ａ"])("the typed move %s is 3a", (text) => {
  const position = numberedDeal(1, STANDARD_RULES);
  expect(readTyped(position, text)).toEqual({ move: { from: "3", to: "a", count: 1 } });
});
