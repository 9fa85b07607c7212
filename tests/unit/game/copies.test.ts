import fc from "fast-check";
import { expect, test } from "vitest";
import { legalMoves } from "@/lib/engine/moves";
import { unwrap } from "@/lib/engine/result";
import { addCopy, type CopyInPlay, joinCopies } from "@/lib/game/copies";
import { type Game, makeMove, runCommand } from "@/lib/game/game";
import { continues, MAX_ACTIONS } from "@/lib/game/log";
import { replay } from "@/lib/game/replay";
import { oldestFirst } from "@/lib/game/stack";
import { act, newGame } from "@/tests/support/games";

const daily = newGame({ kind: "daily" });
const copyOf = ({ log, state }: Game, idleMs = 0): CopyInPlay => ({
  log,
  clockMs: state.timeMs + idleMs,
  par: null,
  playedAt: 0,
});
const stateOf = ({ log }: CopyInPlay) => unwrap(replay(log));

/** Each number picks a move or a command. One that is refused is passed over. */
function wander(start: Game, picks: number[], paceMs: number) {
  return picks.reduce((game, pick) => {
    const [moves, at] = [legalMoves(game.state.position), game.state.timeMs + paceMs];
    const command = (["undo", "undo", "redo", "redo", "hint", "restart"] as const)[pick % 14];
    const move = moves[pick % moves.length];
    const next =
      command || !move ? runCommand(game, command ?? "undo", at) : makeMove(game, move, at, "safe");
    return next.ok ? next.value : game;
  }, start);
}

test("a joined daily has the chosen cards, and never costs less than what both copies did", () => {
  const picks = fc.array(fc.nat(1000), { maxLength: 25, size: "max" });
  const property = fc.property(picks, picks, picks, (shared, left, right) => {
    const parting = wander(daily, shared, 1000);
    const other = copyOf(wander(parting, left, 700), 50);
    const chosen = copyOf(wander(parting, right, 900), 20);
    const joined = joinCopies(other, chosen);
    const [state, lost, kept] = [stateOf(joined), stateOf(other), stateOf(chosen)];

    expect(continues(joined.log, other.log)).toBe(true);
    expect(state.position).toEqual(kept.position);
    const turns = ({ done }: typeof state) => oldestFirst(done).map(({ moves }) => moves);
    expect(turns(state)).toEqual(turns(kept));
    expect(joined.clockMs).toBe(other.clockMs + chosen.clockMs - parting.state.timeMs);
    const both = lost.moves + kept.moves - parting.state.moves;
    // Going back past where they parted has to be played again, as it would on one device.
    expect(state.moves).toBeGreaterThanOrEqual(both);
    expect(state.moves).toBeLessThanOrEqual(both + parting.state.lineCount);
    const hinted = (...states: (typeof state)[]) =>
      new Set(
        states.flatMap((it) => oldestFirst(it.hintedPositions).map((at) => JSON.stringify(at))),
      );
    expect(state.hints).toBeGreaterThanOrEqual(lost.hints);
    expect(state.hints).toBeLessThanOrEqual(lost.hints + kept.hints - parting.state.hints);
    expect(hinted(lost, kept)).toEqual(new Set([...hinted(state), ...hinted(kept)]));
  });
  fc.assert(property, { seed: 1, numRuns: process.env.FULL_TESTS ? 3000 : 100 });
});

test("what both copies share is counted once, and so is a hint for one position", () => {
  const parting = act(daily, "1a 2b");
  const [other, chosen] = [act(parting, "hint 3c hint"), act(parting, "undo redo hint 4c hint")];
  const joined = joinCopies(copyOf(other), copyOf(chosen));
  expect(joined.log.actions.map((action) => action.do).join(" ")).toBe(
    "1a 2b hint 3c hint undo undo 2b 4c hint",
  );
  expect(stateOf(joined)).toMatchObject({ moves: 5, hints: 3 });
});

test("copies that no log could hold together leave the longer one", () => {
  const dithering = (words: string[], length: number) => {
    const actions = Array.from({ length }, (_, at) => ({ at, do: words[at % 2]! }));
    return { ...copyOf(daily), log: { ...daily.log, actions }, clockMs: length };
  };
  const [long, short] = [dithering(["1a", "undo"], MAX_ACTIONS - 2), dithering(["2a", "undo"], 2)];
  expect(joinCopies(long, short)).toBe(long);
});

test("a copy takes the place of those that it continues, and of no other", () => {
  const [begun, left, right] = ["1a", "1a 2b", "1a 3b"].map((it) => copyOf(act(daily, it)));
  const both = [begun!, left!, right!].reduce(addCopy, []);
  expect(both).toEqual([left, right]);
  expect(addCopy(both, { ...begun!, clockMs: 1e6 })).toBe(both);
  expect(addCopy(both, { ...left!, clockMs: 1e6 })).toEqual([{ ...left, clockMs: 1e6 }, right]);
  expect(addCopy(both, { ...left!, clockMs: 0 })).toBe(both);
});

test("a copy that gave way stays so until it is chosen, or played on", () => {
  const [begun, left, further] = ["1a", "1a 2b", "1a 2b 3c"].map((it) => copyOf(act(daily, it)));
  const gone = addCopy([left!], { ...left!, gaveWay: true });
  expect(gone).toMatchObject([{ gaveWay: true }]);
  expect(addCopy(gone, left!)).toBe(gone);
  expect(addCopy(gone, further!)).toEqual([further]);
  expect(addCopy(gone, { ...begun!, gaveWay: false })).toEqual([{ ...left, gaveWay: false }]);
  expect(addCopy([further!], { ...left!, gaveWay: true })).toEqual([further]);
});
