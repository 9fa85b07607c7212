import fc from "fast-check";
import { expect, test } from "vitest";
import { legalMoves } from "@/lib/engine/moves";
import { positionKey } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { formatBoard, parseBoard } from "@/lib/notation/boardText";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import { formatMove, parseMove } from "@/lib/notation/moveText";
import { anyPosition, sketch } from "@/tests/support/games";

test("board text and move text read back as they were written", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const text = formatBoard(position);
      const read = unwrap(parseBoard(text, position.rules));
      expect(formatBoard(read)).toBe(text);
      expect(positionKey(read)).toBe(positionKey(position));
      for (const move of legalMoves(position)) {
        expect(unwrap(parseMove(position, formatMove(position, move)))).toEqual(move);
      }
    }),
    { seed: 3, numRuns: 100 },
  );
});

test("a position in play is written in Freecell Solver's format", () => {
  expect(formatBoard(sketch({ columns: ["TS 9H"], cells: "QS", home: [1, 0, 5, 0] }))).toBe(
    `Foundations: H-5 C-A D-0 S-0\nFreecells: QS - - -\nTS 9H${"\n:".repeat(7)}`,
  );
});

test("a run's length is written in hex", () => {
  const position = sketch({ columns: ["KS QH JS TH 9S 8H 7S 6H 5S 4H 3S"] });
  expect(formatMove(position, { from: "1", to: "2", count: 11 })).toBe("12vb");
});

test.each([
  [" #617 ", 617],
  ["Game 617", 617],
  ["1,000,000", 1e6],
  ["1 000 000", 1e6],
  ["６１７", 617],
  ["8589934591", 2 ** 33 - 1],
])("%s is a deal number", (text, value) => {
  expect(parseDealNumber(text)).toEqual({ ok: true, value });
});

test.each(["", "0", "-1", "abc", "6.17", "1e3", "8589934592"])("%j is not", (text) => {
  expect(parseDealNumber(text).ok).toBe(false);
});
