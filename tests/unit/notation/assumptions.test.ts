import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { notesOf } from "@/lib/cli/terminal";
import { checksFor } from "@/lib/cli/verify";
import { cardCode, cardName } from "@/lib/engine/card";
import { numberedDeal } from "@/lib/engine/deal";
import type { Position } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { type Rules, STANDARD_RULES } from "@/lib/engine/rules";
import { formatBoard, parseBoard } from "@/lib/notation/boardText";
import { dealNumberOf } from "@/lib/notation/dealSearch";
import { formatLine } from "@/lib/notation/moveText";
import { readPastedPosition } from "@/lib/notation/pastedBoard";
import { readPastedGames } from "@/lib/notation/pastedGames";
import { readSolutions } from "@/lib/notation/solutionText";
import { solve } from "@/lib/solver/solve";
import log from "@/tests/fixtures/logs/v1-practice-won.json";
import { anyLevel, anyPosition } from "@/tests/support/games";

const DEAL = numberedDeal(164, STANDARD_RULES);
const BOARD = formatBoard(DEAL);
const UNNUMBERED = numberedDeal(5_000_000, STANDARD_RULES);
const MOVES = log.actions.slice(7).map((action) => action.do);

const columnsOf = ({ columns }: Position) => columns.map((cards) => cards.map(cardCode));
const upturned = (position: Position) => columnsOf(position).map((cards) => cards.reverse());
const rowsOf = (position: Position) =>
  [0, 1, 2, 3, 4, 5, 6].map((row) => columnsOf(position).map((cards) => cards[row] ?? ""));
const listOf = (piles: string[][], separator = " ") => piles.flat().filter(Boolean).join(separator);
const sheet = (rows: string[][], separator = ",") =>
  rows.map((row) => row.join(separator)).join("\n");
const inRowsOf = (size: number, items: string[]) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, row) =>
    Array.from({ length: size }, (_, place) => items[row * size + place] ?? ""),
  );

function read(text: string, rules: Rules = STANDARD_RULES) {
  const reading = unwrap(readPastedPosition(text, rules));
  return {
    board: formatBoard(reading.position),
    number: reading.number,
    said: notesOf(reading)?.join(" ") ?? "",
    choices: reading.doubt?.layouts.map(({ position }) => formatBoard(position)),
  };
}
function refusal(text: string) {
  const result = readPastedPosition(text, STANDARD_RULES);
  return result.ok ? "accepted" : result.error;
}
const verify = (text: string) => checksFor(text, STANDARD_RULES).map((check) => check());
const saying = (words: string) => expect.stringContaining(words);

describe("the order of the cards", () => {
  test("a deal is recognised up to a million, and not with two cards swapped", () => {
    const numbers = [1, 1_000_000, 1_000_001];
    expect(numbers.map((n) => dealNumberOf(numberedDeal(n, STANDARD_RULES)))).toEqual([
      1,
      1_000_000,
      undefined,
    ]);
    const [a, b, ...rest] = DEAL.columns;
    const columns = [[...a!.slice(0, 6), b![6]!], [...b!.slice(0, 6), a![6]!], ...rest];
    expect(dealNumberOf({ ...DEAL, columns })).toBeUndefined();
  });

  test("a list of a numbered deal is that deal in any order, and says which", () => {
    const orders = fc.constantFrom(
      [rowsOf, "in dealing order,"] as const,
      [columnsOf, "column after column, since"] as const,
      [upturned, "exposed card first"] as const,
    );
    const separators = fc.constantFrom(" ", ", ", "\t", "\n", "");
    const numbers = fc.integer({ min: 1, max: 1e6 });
    fc.assert(
      fc.property(numbers, anyLevel, orders, separators, (number, rules, [piles, words], mark) => {
        const deal = numberedDeal(number, rules);
        expect(read(listOf(piles(deal), mark), rules)).toEqual({
          board: formatBoard(deal),
          number,
          said: saying(words),
        });
      }),
      { seed: 8, numRuns: 30 },
    );
  });

  test("any other list is taken in dealing order, with both layouts to choose from", () => {
    const board = formatBoard(UNNUMBERED);
    expect(read(listOf(rowsOf(UNNUMBERED)))).toMatchObject({
      board,
      said: saying("dealing order"),
    });
    const byColumns = read(listOf(columnsOf(UNNUMBERED)));
    expect(byColumns.choices).toEqual([byColumns.board, board]);
    expect(byColumns.board).not.toBe(board);
  });

  test("the moves under a list settle its order", () => {
    const solution = solve(UNNUMBERED, { maxPositions: 100_000 });
    const line = solution.verdict === "winnable" ? formatLine(UNNUMBERED, solution.line) : "";
    const text = `${listOf(columnsOf(UNNUMBERED))}\n${line}`;
    expect(verify(text)).toMatchObject([{ won: true, notes: [saying("the moves win that way")] }]);
    const [game] = unwrap(readPastedGames(text, STANDARD_RULES));
    expect([game!.doubt, game!.check!().ok]).toEqual([undefined, true]);
  });

  test.each([
    ["columns with the exposed card first", sheet(upturned(DEAL), " ")],
    ["a list of columns wrapped at eight", sheet(inRowsOf(8, columnsOf(DEAL).flat()), " ")],
  ])("%s stand as written, and the numbered deal is offered", (_, text) => {
    const { board, said, choices } = read(text);
    expect(choices).toEqual([board, BOARD]);
    expect(said).toContain("they are deal #164");
  });

  test("eight lines in play that could be rows are offered both ways, until they are labelled", () => {
    const cards = columnsOf(DEAL)
      .flat()
      .filter((card) => card !== "AH");
    const rows = [8, 8, 8, 8, 7, 6, 4, 2].map((size) => cards.splice(0, size).join(" "));
    const text = (label: string) => `Foundations: H-A\n${rows.map((r) => label + r).join("\n")}`;
    const [asColumns, asRows] = [read(text(": ")), read(text("Row: "))];
    expect([asColumns.said, asRows.said]).toEqual(["", ""]);
    expect(read(text("")).choices).toEqual([asColumns.board, asRows.board]);
  });

  test.each([BOARD, sheet(rowsOf(DEAL)), formatBoard(UNNUMBERED), "#164", "FreeCell Game #164"])(
    "nothing is said of a plain text (%#)",
    (text) => expect(read(text).said).toBe(""),
  );
});

describe("a title", () => {
  test.each([
    "FreeCell Game #1617",
    "FreeCell - Game 1,617",
    "Game number: 1 617",
    "*** Game #1617 ***",
    "Microsoft FreeCell #1617",
    "FreeCell-Spiel #1617",
    "Deal #1617, won in 45 moves",
    "https://example.org/deal/1617",
    "1617.00",
    '"1617",,,\n,,,',
  ])("%j names its deal", (text) => {
    expect(read(text).number).toBe(1617);
    expect(unwrap(readPastedGames(text, STANDARD_RULES))).toMatchObject([{ number: 1617 }]);
  });

  test("says that the text around its number was left out", () => {
    expect(read("Deal #5 with 2 suits").said).toContain("The text around it was left out");
    const [game] = unwrap(readPastedGames("Game #1\nKreuz Bube, Pik Dame", STANDARD_RULES));
    expect(notesOf(game!)).toEqual([saying("Only the number of deal #1 was read")]);
  });

  test.each([
    ["FreeCell Game #-1", "A deal number is"],
    ["FreeCell Game #0", "A deal number is"],
    ["1\n617", "A deal number is"],
    ["Game 1-100", "A deal number is"],
    ["My game #1 000 000", "No cards were found"],
    ["Game #1\nKreuz Bube, Pik Dame", "No cards were found"],
  ])("%j is not taken for a deal", (text, cause) => expect(refusal(text)).toContain(cause));
});

describe("an unknown card", () => {
  const card = DEAL.columns[2]![1]!;
  const code = cardCode(card);
  const other = cardCode(DEAL.columns[5]![0]!);

  test.each(["??", "?", "???", "xx", `${code[0]}?`, `?${code[1]}`])("%s is filled in", (mark) => {
    for (const text of [BOARD, sheet(rowsOf(DEAL)), listOf(columnsOf(DEAL))]) {
      expect(read(text.replace(code, mark))).toMatchObject({
        board: BOARD,
        said: saying(`filled in as the ${cardName(card)}`),
      });
    }
  });

  test("is filled in wherever it lies, under any rules", () => {
    fc.assert(
      fc.property(anyPosition, fc.nat(), (position, pick) => {
        const board = formatBoard(position);
        const places = [...board.matchAll(/\b[A2-9TJQK][CDHS]\b/g)];
        fc.pre(places.length > 1);
        const { index } = places[pick % places.length]!;
        const text = `${board.slice(0, index)}??${board.slice(index + 2)}`;
        expect(read(text, position.rules)).toMatchObject({ board, said: saying("filled in") });
      }),
      { seed: 9, numRuns: 60 },
    );
  });

  test("is filled in above a solution", () => {
    expect(verify(`${BOARD.replace(code, "??")}\n${MOVES.join(" ")}`)).toMatchObject([
      { won: true, notes: [saying('"??" on line 3')] },
    ]);
  });

  test("is no card beside a whole deck, and is never in a log's board", () => {
    expect(read(`Winnable ??\n${BOARD} ?`)).toMatchObject({ board: BOARD, said: "" });
    expect(parseBoard(BOARD.replace(code, "??"), STANDARD_RULES).ok).toBe(false);
  });

  test.each([
    [
      BOARD.replace(code, "??").replace(other, "?"),
      '2 cards are unknown, and only one can be filled in: "??" on line 3, "?" on line 6',
    ],
    [BOARD.replace(code, "??").replace(`${other} `, ""), '"??" on line 3, cannot be filled in'],
    [BOARD.replace(code, code[1] === "S" ? "?H" : "?S"), `The ${cardName(card)} is missing`],
    [BOARD.replace(/[CDHS]/g, "?"), "Every suit has become a question mark"],
  ])("is not guessed (%#)", (text, cause) => expect(refusal(text)).toContain(cause));
});

describe("a spreadsheet", () => {
  const remark = fc.constantFrom(
    "",
    "top row",
    "ok",
    "12",
    "2026-03-01",
    "AS is deep",
    '"a, b; c"',
  );
  const separator = fc.constantFrom(",", ";", "\t", " | ");
  const withColumn = (rows: string[][], place: number, cells: string[]) =>
    rows.map((row, at) => row.toSpliced(place, 0, cells[at % cells.length]!));
  const remarks = fc.array(remark, { minLength: 8, maxLength: 8 });

  test("of cards is read past a column of remarks, wherever that stands", () => {
    const padded = columnsOf(DEAL).map((cards) => [...cards, ""].slice(0, 7));
    const piles = fc.constantFrom(rowsOf(DEAL), padded);
    fc.assert(
      fc.property(piles, fc.nat(8), remarks, separator, (rows, place, cells, mark) => {
        const table = withColumn(rows, place, ["look at the top row first", ...cells]);
        expect(read(sheet(table, mark)).board).toBe(BOARD);
      }),
      { seed: 10, numRuns: 40 },
    );
  });

  test("says what it left out, and still names a slip among the cards", () => {
    const text = sheet(withColumn(rowsOf(DEAL), 8, ["", "top row"]));
    expect(read(text).said).toContain('left out, starting with "top row" on line 2');
    expect(refusal(text.replace("AS", "AX"))).toContain('"AX" is not a card');
  });

  test("keeps the labels of cells and foundations", () => {
    const columns = columnsOf(DEAL).map((cards) => cards.filter((card) => card !== "AH"));
    const held = columns[0]!.pop()!;
    const rows = columns.map((cards, at) => [`pile of mine`, ...cards].fill("hard", 0, at % 2));
    const text = sheet([["Free cells", held], ["Foundations", "AH"], ...rows]);
    expect(read(text).board).toBe(
      `Foundations: H-A C-0 D-0 S-0\nFreecells: ${held} - - -\n${sheet(columns, " ")}`,
    );
  });

  test("of moves is read past remarks and row numbers", () => {
    fc.assert(
      fc.property(fc.constantFrom(1, 5, 10), remarks, separator, (width, cells, mark) => {
        const rows = withColumn(inRowsOf(width, MOVES), width, [
          "good",
          "hard",
          "",
          ...cells.map((c) => c.replace(/^\d.*/, "")),
        ]);
        const numbered = rows.map((row, at) => [String(at * width + 1), ...row]);
        expect(verify(`#164\n${sheet(numbered, mark)}`)).toMatchObject([
          { won: true, moves: 60, notes: [saying("left out")] },
        ]);
      }),
      { seed: 11, numRuns: 30 },
    );
  });

  test.each([
    ["two decimals", /^\d\d$/, "$&.00", ","],
    ["one decimal", /^\d\d$/, "$&.0", "\t"],
    ["decimal commas", /^\d\d$/, "$&,00", ";"],
    ["quoted decimal commas", /^\d\d$/, '"$&,00"', ","],
    ["money", /^\d\d$/, "$$$&.00", ","],
    ["powers of ten", /^(\d)(\d)$/, "$1.$20E+01", ","],
    ["times of day", /^(\d)a$/, "$1:00 AM", ","],
  ])("may have turned moves into %s", (_, move, format, mark) => {
    const cells = MOVES.map((text) => text.replace(move, format));
    for (const width of [1, 10]) {
      const text = `164.00\n${sheet(inRowsOf(width, cells), mark)}`;
      expect(verify(text)).toMatchObject([
        { deal: 164, won: true, moves: 60, notes: [saying("reformatted some moves")] },
      ]);
    }
  });

  test.each(["2-Mar", "3/2/2026", "02.03.2026", "2026-03-02"])("is blamed for %s", (date) => {
    for (const width of [1, 10]) {
      const text = `#164\n${sheet(inRowsOf(width, MOVES.with(12, date)))}`;
      expect(verify(text)[0]!.error).toMatch(/^Move 13 .* turned this move into a date/);
    }
  });
});

describe("written moves", () => {
  test("in a column do not lose their first to a deal number", () => {
    const column = "17\n3a";
    const first = (text: string, deal?: Position) =>
      unwrap(readSolutions(text, STANDARD_RULES, deal)).map((s) => [s.number, s.moves[0]!.text]);
    expect(first(column, DEAL)).toEqual([[null, "17"]]);
    expect(first(`${BOARD}\n${column}`)).toEqual([[null, "17"]]);
    expect(first(column)).toEqual([[17, "3a"]]);
    expect(first("17\n3a 3b 3c", DEAL)).toEqual([[17, "3a"]]);
  });

  test("may have a row for each deal", () => {
    const reports = verify(`Game,164,${MOVES.join()}\n`.repeat(3));
    expect(reports).toEqual(Array(3).fill({ deal: 164, won: true, moves: 60, error: null }));
  });

  test("say which line of them was taken for prose", () => {
    const lines = MOVES.with(5, `${MOVES[5]} frees the ace`);
    expect(verify(`#164\n${lines.join("\n")}`)).toMatchObject([
      { won: false, notes: [saying("Line 7 was left out")] },
    ]);
  });
});
