import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cardCode } from "@/lib/engine/card";
import { numberedDeal } from "@/lib/engine/deal";
import { countWinningLine } from "@/lib/engine/line";
import { afterMove, changesPosition, legalMoves, type Move, refusal } from "@/lib/engine/moves";
import { type Position, positionKey } from "@/lib/engine/position";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { anyPosition, ARCADE, sketch } from "@/tests/support/games";

/** The rules again, on strings, sharing no code with the engine. */
function naiveMoves({ rules, ...position }: Position): string[] {
  const rank = (card: string) => "A23456789TJQK".indexOf(card[0]!);
  const red = (card: string) => /[DH]$/.test(card);
  const fits = (card: string, base: string) =>
    rank(card) + 1 === rank(base) && (rules.suits === 1 || red(card) !== red(base));
  const columns = position.columns.map((cards) => cards.map(cardCode));
  const cells = position.cells.map((card) => card && cardCode(card));
  const homes = position.foundations.map((cards) => cards.map(cardCode));
  const homeSuits = { 4: "CDHS", 2: "SHHS", 1: "SSSS" }[rules.suits];

  const lifts: [string, string[]][] = [];
  columns.forEach((cards, index) =>
    cards.forEach((_, start) => {
      const run = cards.slice(start);
      if (run.every((card, n) => n === 0 || fits(card, run[n - 1]!)))
        lifts.push([`${index + 1}`, run]);
    }),
  );
  cells.forEach((card, index) => card && lifts.push(["abcd"[index]!, [card]]));
  if (rules.mode === "arcade") {
    homes.forEach((cards, index) => cards.length && lifts.push(["wxyz"[index]!, cards.slice(-1)]));
  }

  const moves: string[] = [];
  for (const [from, run] of lifts) {
    const lead = run[0]!;
    columns.forEach((cards, index) => {
      let room = cells.filter((card) => !card).length + 1;
      columns.forEach((other, at) => (room *= other.length === 0 && at !== index ? 2 : 1));
      const takes = cards.length === 0 || fits(lead, cards.at(-1)!);
      if (takes && run.length <= room && from !== `${index + 1}`)
        moves.push(`${from}${index + 1}x${run.length}`);
    });
    if (run.length > 1) continue;
    cells.forEach((card, index) => card || moves.push(`${from}${"abcd"[index]}x1`));
    const goesUp = homes.some(
      (cards, at) => homeSuits[at] === lead[1] && cards.length === rank(lead),
    );
    if (goesUp && !"wxyz".includes(from)) moves.push(`${from}hx1`);
  }
  return moves.sort();
}

test("legal moves match a naive generator, and each keeps all 52 cards", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const moves = legalMoves(position);
      expect(moves.map((m) => `${m.from}${m.to}x${m.count}`).sort()).toEqual(naiveMoves(position));
      for (const move of moves) {
        const next = afterMove(position, move);
        const cards = [...next.columns.flat(), ...next.cells, ...next.foundations.flat()];
        const ids = cards.flatMap((card) => (card ? [card.id] : []));
        expect([ids.length, new Set(ids).size]).toEqual([52, 52]);
        if (position.rules.suits < 4) continue;
        expect(changesPosition(position, move)).toBe(positionKey(next) !== positionKey(position));
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

describe("the longest run moves, and one card more is refused", () => {
  const RUN = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS".split(" ");
  const cases = [0, 1, 2, 3, 4].flatMap((cells) => [0, 1, 2, 3].map((empty) => ({ cells, empty })));

  function attempt(cells: number, empty: number, count: number, ontoCard: boolean) {
    const base = RUN.at(-count - 1)
      ?.replace("S", "C")
      .replace("H", "D");
    const others = ["AC", "AD", "AH", "2C", "2S", "3D"].slice(0, 6 - empty);
    const position = sketch({
      columns: [RUN.join(" "), ontoCard ? base! : "", ...others],
      cells: ["KD", "KH", "QC", "QS"].slice(cells).join(" "),
    });
    return refusal(position, { from: "1", to: "2", count });
  }

  test.each(cases)("$cells free cells, $empty other empty columns", ({ cells, empty }) => {
    const room = (cells + 1) * 2 ** empty;
    for (const [ontoCard, longest] of [
      [true, 12],
      [false, 13],
    ] as const) {
      expect(attempt(cells, empty, Math.min(room, longest), ontoCard)).toBeNull();
      if (room >= longest) continue;
      expect(attempt(cells, empty, room + 1, ontoCard)).toBe(
        `That run is ${room + 1} cards; there is room to move ${room}`,
      );
    }
  });
});

test.each([
  ["1", "2", 1, "The five of hearts does not go on the six of diamonds: only the black five does"],
  ["1", "h", 1, "The five of hearts cannot go up before the four"],
  ["1", "a", 1, "Cell a is taken"],
  ["1", "b", 2, "A free cell holds one card"],
  ["2", "3", 2, "The last 2 cards of column 2 are not a run"],
  ["3", "1", 1, "There is no card in column 3"],
  ["w", "3", 1, "In Classic, a card stays on its foundation"],
])("%s to %s is refused with its reason", (from, to, count, reason) => {
  const position = sketch({ columns: ["6S 5H", "9C 6D"], cells: "KD", home: [1, 0, 0, 0] });
  expect(refusal(position, { from, to, count } as Move)).toBe(reason);
});

test("Arcade lets a card come back down", () => {
  const position = sketch({ columns: ["3H"], home: [2, 0, 0, 0], rules: ARCADE });
  expect(refusal(position, { from: "w", to: "1", count: 1 })).toBeNull();
});

test("deal 1 is the classic layout, with suits folded for fewer suits", () => {
  const firstRow = (suits: 4 | 2 | 1) =>
    numberedDeal(1, { ...STANDARD_RULES, suits })
      .columns.map((cards) => cardCode(cards[0]!))
      .join(" ");
  expect(firstRow(4)).toBe("JD 2D 9H JC 5D 7H 7C 5H");
  expect(firstRow(2)).toBe("JH 2H 9H JS 5H 7H 7S 5H");
  expect(firstRow(1)).toBe("JS 2S 9S JS 5S 7S 7S 5S");
});

test("a line is counted only if it is legal and wins", () => {
  const position = sketch({ columns: ["QS KS"], home: [13, 13, 13, 11] });
  const line = ["1a", "1h", "ah"].map(([from, to]) => ({ from, to, count: 1 }) as Move);
  expect(countWinningLine(position, line)).toEqual({ ok: true, value: 1 });
  expect(countWinningLine(position, line.slice(0, 2)).ok).toBe(false);
  expect(countWinningLine(position, line.slice(1))).toMatchObject({
    error: expect.stringMatching(/^Move 1:/),
  });
});
