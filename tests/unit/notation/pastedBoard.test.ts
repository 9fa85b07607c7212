import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cardCode, cardName } from "@/lib/engine/card";
import { numberedDeal } from "@/lib/engine/deal";
import type { Position } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { type Rules, STANDARD_RULES } from "@/lib/engine/rules";
import { formatBoard } from "@/lib/notation/boardText";
import { readPastedPosition } from "@/lib/notation/pastedBoard";
import { decodeText } from "@/lib/notation/plainText";
import { act, anyPosition, newGame } from "@/tests/support/games";

const DEAL = numberedDeal(77, STANDARD_RULES);
const BOARD = formatBoard(DEAL);
const COLUMNS = DEAL.columns.map((cards) => cards.map(cardCode));
const ROWS = rowsOf(DEAL).map((row) => row.filter(Boolean));
const SYMBOLS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };

function rowsOf({ columns }: Position) {
  const height = Math.max(...columns.map((cards) => cards.length));
  return Array.from({ length: height }, (_, row) =>
    columns.map((cards) => (cards[row] ? cardCode(cards[row]) : "")),
  );
}
const lines = (piles: string[][], separator = " ") =>
  piles.map((pile) => pile.join(separator)).join("\n");
const read = (text: string, rules: Rules = STANDARD_RULES) =>
  formatBoard(unwrap(readPastedPosition(text, rules)).position);
const refusal = (text: string) => {
  const result = readPastedPosition(text, STANDARD_RULES);
  return result.ok ? "accepted" : result.error;
};

describe.each([
  ["columns", COLUMNS],
  ["rows", ROWS],
])("a deal in %s", (_, piles) => {
  const plain = lines(piles);
  test.each([
    ["as it is", plain],
    ["with 10 for T", plain.replaceAll("T", "10")],
    ["in small letters", plain.toLowerCase()],
    ["with suit symbols", plain.replace(/[CDHS]/g, (suit) => SYMBOLS[suit]!)],
    ["with emoji suits", plain.replace(/[CDHS]/g, (suit) => `${SYMBOLS[suit]}\uFE0F`)],
    ["suit first", plain.replace(/(\w)(\w)/g, (_, rank, suit) => SYMBOLS[suit] + rank)],
    ["with commas", lines(piles, ", ")],
    ["with tabs", lines(piles, "\t")],
    ["with semicolons", lines(piles, ";")],
    ["with no-break spaces", lines(piles, "\u00A0")],
    ["with no spaces", lines(piles, "")],
    [
      "as a Markdown table",
      `| 1 | 2 |\n|---|---|\n${lines(piles, " | ").replace(/^.*$/gm, "| $& |")}`,
    ],
    ["with titles", `FreeCell game #77, as dealt\n-----\n\n${plain}\n\nGood luck!`],
    ["with Windows line ends and blank lines", `\uFEFF${plain.replaceAll("\n", " \r\n\r\n")}`],
    ["with numbered lines", piles.map((pile, at) => `${at + 1}. ${pile.join(" ")}`).join("\n")],
    ["with terminal colours", plain.replace(/\w[DH]/g, "\x1b[1;31m$&\x1b[0m")],
    ["quoted in an e-mail", plain.replace(/^/gm, "> ")],
    ["on one line", plain.replaceAll("\n", " / ")],
    ["as JSON", JSON.stringify({ cells: [], table: piles })],
    ["as indented JSON", JSON.stringify(piles, null, 2)],
  ])("%s", (_, text) => expect(read(text)).toBe(BOARD));
});

test.each([
  ["in dealing order", ROWS.flat().join(" ")],
  ["one card a line", ROWS.flat().join("\n")],
  ["with labels", COLUMNS.map((cards, at) => `Column ${at + 1}: ${cards.join(" ")}`).join("\n")],
  [
    "in words",
    lines(
      DEAL.columns.map((cards) => cards.map(cardName)),
      ", ",
    ),
  ],
  ["by its number", " #77\r\n"],
])("a deal %s", (_, text) => expect(read(text)).toBe(BOARD));

test("UTF-16 of either byte order is decoded", () => {
  const bytes = Buffer.from(`\uFEFF${BOARD}`, "utf16le");
  expect(decodeText(bytes)).toBe(BOARD);
  expect(decodeText(bytes.swap16())).toBe(BOARD);
});

describe("a position in play", () => {
  const { position } = act(newGame(), "6a 6b 6h 6h bh 5c 5d").state;
  const rows = rowsOf(position);
  const spaced = lines(rows.map((row) => row.map((card) => card.padEnd(2))));

  test.each([
    ["under labels", `Free cells: 3D - 6C 8H\nHome: AC 2C AS\n${spaced}`],
    ["as a picture", `3D    6C 8H 2C       AS\n${spaced}`],
    ["from a spreadsheet", `3D,,6C,8H,2C,,,AS\n${lines(rows, ",")}`],
  ])("%s", (_, text) => expect(read(text)).toBe(formatBoard(position)));

  test("is refused when its rows have lost their spacing", () => {
    const text = `Freecells: 3D 6C 8H\nFoundations: C-2 S-A\n${lines(rows).replace(/ +/g, " ").replace(" ", "  ")}`;
    expect(refusal(text)).toContain("neither 8 columns nor rows that line up");
  });
});

test.each([
  ["nothing", " \n", "There is nothing to read"],
  ["foundations alone", "Foundations: H-0 C-0 D-0 S-0", "neither 8 columns nor rows"],
  ["prose", "hello there", "No cards were found"],
  [
    "51 cards",
    BOARD.replace(` ${COLUMNS[2]![6]}`, ""),
    `The ${cardName(DEAL.columns[2]![6]!)} is missing. Line 3 has 6 cards`,
  ],
  [
    "51 cards in rows",
    lines(ROWS).replace(` ${ROWS[1]![2]}`, ""),
    `The ${cardName(DEAL.columns[2]![1]!)} is missing. Line 2 has 7 cards`,
  ],
  [
    "a card twice",
    BOARD.replace(COLUMNS[4]![0]!, COLUMNS[0]![0]!),
    `Line 5: the ${cardName(DEAL.columns[0]![0]!)} is already on line 1`,
  ],
  ["a slip", BOARD.replace(COLUMNS[1]![1]!, "4X"), 'Line 2: "4X" is not a card'],
  [
    "a remark among the cards",
    BOARD.replace("\n", " is the column that I could never get down to\n"),
    "Line 1 was left out",
  ],
  ["numbered ranks", BOARD.replaceAll("A", "1"), "gives its rank as a number"],
  [
    "rows or columns",
    lines(
      [8, 16, 24, 32, 40, 46, 50, 52].map((end, at, ends) =>
        ROWS.flat().slice(ends[at - 1] ?? 0, end),
      ),
    ),
    "could be columns or rows",
  ],
  ["a deal out of range", "0", "A deal number is a whole number"],
  ["too much text", "AS ".repeat(7000), "over the limit"],
])("%s is refused with the cause", (_, text, cause) => expect(refusal(text)).toContain(cause));

test("any position reads back from board text, also in small letters", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const text = formatBoard(position);
      expect(read(text, position.rules)).toBe(text);
      expect(read(text.toLowerCase(), position.rules)).toBe(text);
    }),
    { seed: 4, numRuns: 80 },
  );
});

test("damaged text gets a whole deck or a one-line refusal", () => {
  const scrap = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom(..."\n\t:|[],-", "AS", "   ", "Foundations: "),
  );
  const edits = fc.array(fc.tuple(fc.nat(160), fc.oneof(fc.nat(9), fc.nat(200)), scrap), {
    maxLength: 5,
  });
  fc.assert(
    fc.property(fc.constantFrom(BOARD, lines(ROWS), JSON.stringify(ROWS)), edits, (whole, cuts) => {
      const text = cuts.reduce(
        (t, [at, length, put]) => t.slice(0, at) + put + t.slice(at + length),
        whole,
      );
      const result = readPastedPosition(text, STANDARD_RULES);
      if (!result.ok) return void expect(result.error).toMatch(/^.+$/);
      const { columns, cells, foundations } = result.value.position;
      expect(new Set([...columns, cells, ...foundations].flat().filter(Boolean)).size).toBe(52);
    }),
    { seed: 5, numRuns: 1000 },
  );
});
