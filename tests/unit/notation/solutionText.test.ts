import fc from "fast-check";
import { expect, test } from "vitest";
import { numberedDeal } from "@/lib/engine/deal";
import { countWinningLine } from "@/lib/engine/line";
import { afterMove } from "@/lib/engine/moves";
import { unwrap } from "@/lib/engine/result";
import { type Rules, STANDARD_RULES } from "@/lib/engine/rules";
import { formatBoard } from "@/lib/notation/boardText";
import { formatLine, parseLine } from "@/lib/notation/moveText";
import { formatSolution, suitsCatalogues } from "@/lib/notation/solutionExport";
import { playSolution } from "@/lib/notation/solutionPlay";
import { readSolutions } from "@/lib/notation/solutionText";
import { solve } from "@/lib/solver/solve";
import log from "@/tests/fixtures/logs/v1-practice-won.json";
import { anyLevel, sketch } from "@/tests/support/games";

const START = numberedDeal(164, STANDARD_RULES);
const MOVES = log.actions.slice(7).map((action) => action.do);
const LINE = parseLine(START, MOVES.join(" "));
const TEXT = formatSolution(START, LINE, 164);

/** For each solution, its complete line or why it fails. */
function outcomes(text: string, rules: Rules = STANDARD_RULES): string[] {
  const solutions = readSolutions(text, rules);
  if (!solutions.ok) return [solutions.error];
  return solutions.value.map(({ start, moves }) => {
    const line = playSolution(start, moves);
    return line.ok ? formatLine(start, line.value) : line.error;
  });
}

test.each([
  ["as exported", TEXT],
  ["in capitals", TEXT.toUpperCase()],
  ["with commas", TEXT.replaceAll(" ", ", ")],
  ["with tabs and Windows line ends", TEXT.replaceAll(" ", "\t").replaceAll("\n", "\r\n\r\n")],
  ["under a heading with digit pairs", TEXT.replace("#164", "#164 (48-card flourish) 12 25")],
  [
    "under a title",
    `Best of 2026\n2026-03-01\n\n${TEXT.replace("#164", "Game 164")}\nThat took 12 tries.`,
  ],
  ["under a bare number", TEXT.replace("#", "")],
  ["on one line", `#164: ${MOVES.join(" ")}`],
  [
    "numbered, with dashes",
    `#164\n${MOVES.map((move, at) => `${at + 1}. ${move[0]}-${move[1]}`).join("\n")}`,
  ],
  ["with remarks", TEXT.replace(" 1b", " (frees the ace, at last) 1b")],
  ["under its board", formatSolution(START, LINE)],
  ["under its board in small letters", formatSolution(START, LINE).toLowerCase()],
  [
    "with the board after each move",
    [
      formatBoard(START),
      ...MOVES.map(
        (move, at) =>
          `Move: ${move}\n${formatBoard(LINE.slice(0, at + 1).reduce(afterMove, START))}`,
      ),
    ].join("\n"),
  ],
  ["with moves after the win", `${TEXT} 12 34`],
])("a solution %s", (_, text) => expect(outcomes(text)).toEqual([MOVES.join(" ")]));

test("Freecell Solver's sentences count piles from 0", () => {
  const text = [
    "Move a card from stack 0 to freecell 1",
    "Move 2 cards from stack 7 to stack 3",
    "Move a card from freecell 1 to the foundations",
  ].join("\n====\n");
  const [solution] = unwrap(readSolutions(text, STANDARD_RULES, START));
  expect(solution!.moves.map((move) => move.text)).toEqual(["1b", "84v2", "bh"]);
});

test("each solution of a text stands or falls alone", () => {
  expect(outcomes(`#1\n3a 3a\n\n${TEXT}\n\n#2\n\n#1\n3a 3x 32\n#1\n3a`)).toEqual([
    "Move 2 (3a) on line 2: Cell a is taken",
    MOVES.join(" "),
    "There are no moves",
    'Move 2 (3x) on line 19: "3x" is not a move',
    "The moves end with 52 cards still to go up",
  ]);
});

test.each([
  ["", "No solution was found"],
  [MOVES.join(" "), "Line 1: these moves have no deal"],
  ["#0\n3a", "Line 1: A deal number is"],
  [formatSolution(START, LINE).replace("AH", "AS"), "the ace of spades is already on line"],
])("a text is refused with the cause (%#)", (text, cause) => {
  expect(outcomes(text)).toEqual([expect.stringContaining(cause)]);
});

test("exported games read back as wins, in both styles and under any rules", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1e6 }),
      fc.oneof(fc.constant(STANDARD_RULES), anyLevel),
      (number, rules) => {
        const start = numberedDeal(number, rules);
        const solution = solve(start, { maxPositions: 20_000 });
        fc.pre(solution.verdict === "winnable");
        for (const name of [number, undefined]) {
          expect(outcomes(formatSolution(start, solution.line, name))).toEqual([
            formatLine(start, solution.line),
          ]);
        }
        if (!suitsCatalogues(rules)) return;
        const [line] = outcomes(formatSolution(start, solution.line, number, "catalogue"));
        expect(countWinningLine(start, parseLine(start, line!)).ok).toBe(true);
      },
    ),
    { seed: 6, numRuns: 40 },
  );
});

test("backtracking gives up on a text built to have too many readings", () => {
  const runs = [
    "KS QH JS TH 9S 8H 7S",
    "KH QS JH TS 9H 8S 7H",
    "KC QD JC TD 9C 8D 7C",
    "KD QC JD TC 9D 8C 7D",
  ];
  const moves = "15 26 37 48 51 62 73 84 15 26 37 48 5h"
    .split(" ")
    .map((text) => ({ text, line: 1 }));
  expect(playSolution(sketch({ columns: runs }), moves)).toMatchObject({
    error: expect.stringContaining("too many to try"),
  });
});

test("damaged solutions get a checked win or a one-line reason", () => {
  const scrap = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom("\n", "#7\n", " 12 ", "v", " KS QS "),
  );
  const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(6), scrap), { maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(TEXT, formatSolution(START, LINE)), edits, (whole, cuts) => {
      const text = cuts.reduce(
        (t, [at, length, put]) => t.slice(0, at) + put + t.slice(at + length),
        whole,
      );
      const solutions = readSolutions(text, STANDARD_RULES);
      if (!solutions.ok) return void expect(solutions.error).toMatch(/^.+$/);
      for (const { start, moves } of solutions.value) {
        const line = playSolution(start, moves);
        if (line.ok) expect(countWinningLine(start, line.value).ok).toBe(true);
        else expect(line.error).toMatch(/^.+$/);
      }
    }),
    { seed: 7, numRuns: 150 },
  );
});
