import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { automaticMoves } from "@/lib/engine/autoplay";
import { countWinningLine } from "@/lib/engine/line";
import { afterMove, legalMoves, type Move } from "@/lib/engine/moves";
import { isFoundation } from "@/lib/engine/pile";
import { type Position, positionKey } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { type Game, makeMove } from "@/lib/game/game";
import { parseMove } from "@/lib/notation/moveText";
import { deadEnd, hintLine, type HintMemory } from "@/lib/solver/advice";
import { Budget, runToEnd } from "@/lib/solver/budget";
import type { Finding } from "@/lib/solver/lines";
import * as past from "@/lib/solver/review";
import { solve } from "@/lib/solver/solve";
import { anyLevel, ARCADE, newGame, sketch } from "@/tests/support/games";
import { dealWith } from "@/tests/support/solver";

const budgetOf = (maxPositions: number) => new Budget({ maxPositions });
const hint = (...job: Parameters<typeof hintLine>) => runToEnd(hintLine(...job));
const review = (...job: Parameters<typeof past.review>) => runToEnd(past.review(...job));
const lastWinnable = (...job: Parameters<typeof past.lastWinnable>) =>
  runToEnd(past.lastWinnable(...job));

function hintedMove(position: Position, memory: HintMemory) {
  const advice = hint(position, budgetOf(2_000), memory);
  return advice.verdict === "winnable" ? advice.line[0]! : null;
}

/** Plays a move and its safe foundation moves, as one turn of a game. */
function turn(position: Position, move: Move) {
  const next = afterMove(position, move);
  return automaticMoves(next, "safe").reduce(afterMove, next);
}

describe("hints", () => {
  /** A pull-back whenever one is offered and the pick is even, so that some are left alone. */
  function wander(game: Game, pick: number) {
    const moves = legalMoves(game.state.position);
    const pullBack = pick % 2 === 0 && moves.find(({ from }) => isFoundation(from));
    const move = pullBack || moves[pick % moves.length];
    return move ? unwrap(makeMove(game, move, 0, "safe")) : game;
  }

  test.each(["off", "safe"] as const)("win without a repeat, with auto-play %s", (autoPlay) => {
    let wins = 0;
    const picks = fc.array(fc.nat(), { maxLength: 10 });
    const property = fc.property(
      fc.integer({ min: 1, max: 1e6 }),
      anyLevel,
      picks,
      (number, rules, picks) => {
        let game = picks.reduce(wander, newGame({ rules, deal: { number } }));
        const memory = {};
        if (!hintedMove(game.state.position, memory)) return;
        const seen = new Set<string>();
        while (game.state.status === "playing") {
          const { position } = game.state;
          expect(seen.has(positionKey(position))).toBe(false);
          seen.add(positionKey(position));
          game = unwrap(makeMove(game, hintedMove(position, memory)!, 0, autoPlay));
        }
        wins++;
      },
    );
    fc.assert(property, { seed: 3, numRuns: 24 });
    expect(wins).toBeGreaterThan(10);
  });

  test("stay on their line when the piles are in another order", () => {
    const memory: HintMemory = {};
    const next = turn(dealWith(1), hintedMove(dealWith(1), memory)!);
    const { plan } = memory;
    const mirrored = {
      ...next,
      columns: next.columns.toReversed(),
      cells: next.cells.toReversed(),
    };
    const [after, mirroredAfter] = [next, mirrored].map((p) => turn(p, hintedMove(p, memory)!));
    expect(positionKey(mirroredAfter!)).toBe(positionKey(after!));
    expect(memory.plan).toBe(plan);
  });

  test("tell a lost position from an undecided one", () => {
    expect(hint(dealWith(1, 0), budgetOf(2_000), {})).toEqual({ verdict: "unwinnable" });
    expect(hint(dealWith(11982), budgetOf(2_000), {})).toEqual({ verdict: "unknown" });
  });
});

describe("dead ends", () => {
  const WALL = ["AS 2C", "AH 2S", "3C QH", "3S QD", "3D 4H"];
  const stuck = (columns: string[], cells = "KC KD KH KS", rules = STANDARD_RULES) =>
    deadEnd(sketch({ columns: [...columns, ...WALL], cells, rules }));

  test("no moves", () => {
    expect(stuck(["7C", "7S", "9C"])).toEqual({ kind: "no-moves", pullBackPossible: false });
  });

  test("a move to a cell is a move", () => {
    expect(stuck(["7C", "7S", "9C"], "KC KD KH").kind).toBe("none");
  });

  test("a move that splits a run is a move, and useful if it frees a card", () => {
    const home = [6, 0, 0, 0];
    const split = ["9S 7C 6H", "9C 7S", "TC", "TS", "QH", "QD", "4H", "4D"];
    expect(deadEnd(sketch({ columns: split, cells: "KC KD KH KS", home })).kind).toBe("none");
  });

  test("a red six between black sevens goes in circles", () => {
    expect(stuck(["7C 6H", "7S", "9C"]).kind).toBe("no-useful-moves");
  });

  test("a pull-back is mentioned, but is not a useful move", () => {
    const columns = ["7C", "7S", "9C", "9S", "QH", "QD", "TC", "TS"];
    const position = { columns, cells: "KC KD KH KS", home: [0, 0, 6, 0] };
    expect(deadEnd(sketch(position))).toEqual({ kind: "no-moves", pullBackPossible: false });
    expect(deadEnd(sketch({ ...position, rules: ARCADE }))).toEqual({
      kind: "no-useful-moves",
      pullBackPossible: true,
    });
  });

  test("a fresh deal and a won game are no dead ends", () => {
    expect(deadEnd(dealWith(11982)).kind).toBe("none");
    expect(deadEnd(sketch({ columns: [], home: [13, 13, 13, 13] })).kind).toBe("none");
  });
});

describe("looking back over a game", () => {
  /** The sixth of these moves loses #3 with three cells. */
  const positions = [dealWith(3, 3)];
  for (const text of "28 4a 15 5b 5c 35 12 34".split(" ")) {
    const last = positions.at(-1)!;
    positions.push(turn(last, unwrap(parseMove(last, text))));
  }
  const verdicts = positions.map((position) => solve(position, { maxPositions: 1e6 }).verdict);
  const turningPoint = verdicts.lastIndexOf("winnable");

  test("the game is won for a while, then lost", () => {
    expect(turningPoint).toBe(5);
    expect(verdicts.at(-1)).toBe("unwinnable");
  });

  test("the last winnable position is found", () => {
    expect(lastWinnable(positions, budgetOf(500_000))).toBe(turningPoint);
    expect(lastWinnable(positions.slice(turningPoint + 1), budgetOf(500_000))).toBeNull();
    expect(lastWinnable([], budgetOf(1))).toBeNull();
  });

  test("a spent budget still finds a way back", () => {
    expect(lastWinnable([dealWith(1), dealWith(11982), dealWith(11982)], budgetOf(1))).toBe(0);
  });

  test("a review streams verdicts and lines that hold", () => {
    const latest: Finding[] = [];
    const findings = review(positions, budgetOf(60_000), (found) => (latest[found.index] = found));
    expect(latest).toEqual(findings);
    expect(findings.map(({ verdict }) => verdict)).toEqual(verdicts);
    for (const { index, line, movesLeft } of findings.slice(0, turningPoint + 1)) {
      expect(countWinningLine(positions[index]!, line!)).toEqual({ ok: true, value: movesLeft });
      if (index < turningPoint)
        expect(movesLeft).toBeLessThanOrEqual(findings[index + 1]!.movesLeft! + 1);
    }
  });

  test("a review starts from what is known, and draws its consequences", () => {
    const known = positions.map((position, index) =>
      index === turningPoint || index === turningPoint + 1
        ? solve(position, { maxPositions: 1e6 })
        : ({ verdict: "unknown" } as const),
    );
    const findings = review(positions, budgetOf(0), () => {}, { known });
    expect(findings.map(({ verdict }) => verdict)).toEqual(verdicts);
  });

  test("a review's lines keep to their part of the budget, and its progress only grows", () => {
    const [budget, progress] = [budgetOf(1e7), [] as number[]];
    review(positions, budget, (_, done) => progress.push(done), { linePositions: 20_000 });
    expect(budget.spent).toBeLessThan(60_000);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBeGreaterThan(0.8);
    expect(progress.at(-1)).toBeLessThan(1);
  });

  test("a review does not carry a loss across an undo", () => {
    const undone = positions.slice(turningPoint, turningPoint + 2).concat(positions[turningPoint]!);
    const findings = review(undone, budgetOf(40_000), () => {});
    expect(findings.map(({ verdict }) => verdict)).toEqual(["winnable", "unwinnable", "winnable"]);
  });
});
