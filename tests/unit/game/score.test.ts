import { describe, expect, test } from "vitest";
import type { Level } from "@/lib/engine/rules";
import type { Game } from "@/lib/game/game";
import { scoreOf } from "@/lib/game/score";
import { formatBoard } from "@/lib/notation/boardText";
import { act, ARCADE, newGame, sketch } from "@/tests/support/games";

function ending(rules: Level, columns: string[], home: number[]) {
  return newGame({ rules, deal: { board: formatBoard(sketch({ rules, columns, home })) } });
}
const score = (game: Game) => scoreOf(game.state);

describe("Classic", () => {
  const start = ending({ ...ARCADE, mode: "classic" }, ["QS KS"], [13, 13, 13, 11]);
  const { state } = act(start, "1a 1h ah");

  test("a win in 245.9 s and 61 moves with one hint scores 1691", () => {
    expect(scoreOf({ ...state, timeMs: 245_900, moves: 61, hints: 1 })).toBe(1691);
  });

  test("a slow, long win loses only its bonuses", () => {
    expect(scoreOf({ ...state, timeMs: 9_000_000, moves: 900 })).toBe(1020);
  });

  test("a game given up keeps its cards, and never goes below 0", () => {
    expect(score(act(start, "hint end"))).toBe(460);
    expect(score(act(newGame(), "hint end"))).toBe(0);
  });
});

describe("Arcade", () => {
  const COLUMNS = ["KS QS JS TS 9S 8S 7S"];
  const start = ending(ARCADE, COLUMNS, [13, 13, 13, 6]);
  const ALL_UP = "1h 1h 1h 1h 1h 1h 1h";

  test("streaks rise to five, and a win adds time, moves and the unaided bonus", () => {
    expect(score(act(start, ALL_UP))).toBe(50 * 25 + 2 * 594 + 10 * 150 + 500);
  });

  test("a hint costs 50 and the unaided bonus", () => {
    expect(score(act(start, `hint ${ALL_UP}`))).toBe(50 * 25 + 2 * 593 + 10 * 150 - 50);
  });

  test("any other move ends a streak, and undoing it brings the streak back", () => {
    expect(score(act(start, "1h 1h 1a ah"))).toBe(50 * (1 + 2 + 1));
    expect(score(act(start, "1h 1h 1a undo 1h"))).toBe(50 * (1 + 2 + 3) - 25);
  });

  test("the multiplier is cells times suits, rounded down once", () => {
    const tight = ending({ ...ARCADE, cells: 3, suits: 2 }, COLUMNS, [13, 13, 13, 6]);
    expect(score(act(tight, "1h 1h 1h"))).toBe(337);
  });

  test.each([
    ["shuttling a run", "34v2 43v2", 0],
    ["undo and redo", "undo redo", 25],
    ["pulling a card back", "z2 2h", 30],
  ])("%s twenty times gains nothing", (_, cycle, cost) => {
    const before = act(
      ending(ARCADE, [...COLUMNS, "", "KC QH", "", "KH"], [12, 13, 11, 6]),
      "1h 1h 1h 1h 1h",
    );
    const after = act(before, Array(20).fill(cycle).join(" "));
    expect(score(after)).toBe(score(before) - 20 * cost);
  });

  test("a card earns nothing by moving to its twin's foundation", () => {
    const twins = ending({ ...ARCADE, suits: 2 }, ["KS QS JS", "KS QS"], [11, 13, 13, 10]);
    expect(act(twins, "w3 1h").state.streakTotal).toBe(0);
    const swapped = ending({ ...ARCADE, suits: 2 }, ["KS QS JS", "KS QS"], [10, 13, 13, 11]);
    expect(act(swapped, "z3 3h").state.streakTotal).toBe(0);
  });
});
