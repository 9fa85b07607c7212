import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Analysis } from "@/lib/analysis/analysis";
import { Inquiry } from "@/lib/analysis/inquiry";
import { Verdicts } from "@/lib/analysis/verdicts";
import { betterMove, headlineOf, momentsOf, verdictText } from "@/lib/client/review/reviewText";
import { numberedDeal } from "@/lib/engine/deal";
import { countWinningLine } from "@/lib/engine/line";
import { positionKey } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { makeMove } from "@/lib/game/game";
import { gameTimeline } from "@/lib/game/timeline";
import { runSolver } from "@/lib/server/solver";
import { solve } from "@/lib/solver/solve";
import { act, anyLevel, ARCADE, newGame, sketch } from "@/tests/support/games";
import { dealWith } from "@/tests/support/solver";

const { signal } = new AbortController();
/** Move 17 loses it. */
const LOST = act(
  newGame({ deal: { number: 31 } }),
  "7d 5b 42 b8 7b 2a 71 64 7c c7 1c a2 4a 31 a4 23 5a 35 53 35",
  "safe",
);

/** On real threads, with each millisecond of a budget turned into positions. */
function newAnalysis() {
  const jobs: string[] = [];
  const analysis = new Analysis((name, { budgetMs, ...input }, options) => {
    jobs.push(name);
    return runSolver(name, { ...input, maxPositions: (budgetMs ?? 0) * 50 }, options);
  });
  return { analysis, jobs };
}

function ended<Answer>(inquiry: Inquiry<Answer>) {
  return new Promise<Answer>((resolve) =>
    inquiry.subscribe(() => {
      const { status, answer } = inquiry.snapshot();
      if (status !== "running") resolve(answer);
    }),
  );
}

describe("the cache", () => {
  test("gives a line that wins, in whatever order the piles are", () => {
    const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 });
    const property = fc.property(
      fc.integer({ min: 1, max: 1e6 }),
      anyLevel,
      order,
      (number, rules, order) => {
        const { position } = act(newGame({ rules, deal: { number } }), "1a").state;
        const solution = solve(position, { maxPositions: 2_000 });
        fc.pre(solution.verdict === "winnable");
        const verdicts = new Verdicts();
        verdicts.learn(position, solution);
        const columns = order.map((index) => position.columns[index]!);
        const shuffled = { ...position, columns, cells: position.cells.toReversed() };
        const { line } = verdicts.of(shuffled);
        expect(countWinningLine(shuffled, line)).toEqual({ ok: true, value: solution.moves });
      },
    );
    fc.assert(property, { seed: 4, numRuns: 25 });
  });

  test("tells rules apart", () => {
    const verdicts = new Verdicts();
    verdicts.learn(dealWith(1), { verdict: "unwinnable" });
    expect(verdicts.of(dealWith(1)).verdict).toBe("unwinnable");
    expect(verdicts.of(dealWith(1, 3)).verdict).toBe("unknown");
    expect(verdicts.of(numberedDeal(1, ARCADE)).verdict).toBe("unknown");
  });

  test("never gives up a line for a longer one, or for none", () => {
    const [verdicts, deal] = [new Verdicts(), dealWith(1)];
    const [long, short] = [false, true].map((shortest) =>
      solve(deal, { maxPositions: 5_000, shortest }),
    );
    const learned = [long, short, long, { verdict: "unknown" }].map((found) =>
      verdicts.learn(deal, found),
    );
    expect(learned).toEqual([long, short, short, short]);
  });
});

describe("questions", () => {
  test("par serves the verdict, itself and the hints, which win in par", async () => {
    const { analysis, jobs } = newAnalysis();
    const par = await analysis.par(dealWith(1), signal);
    expect(await analysis.par(dealWith(1), signal)).toBe(par);
    expect(await analysis.verdict(dealWith(1), 1000)).toBe("winnable");
    expect(jobs).toEqual(["solve"]);

    let game = newGame({ deal: { number: 1 } });
    const seen = new Set<string>();
    while (game.state.status === "playing") {
      expect(seen).not.toContain(positionKey(game.state.position));
      seen.add(positionKey(game.state.position));
      const { move } = await analysis.advise(game.state, 0, signal);
      game = unwrap(makeMove(game, move, 0, "safe"));
    }
    expect(game.state.moves).toBe(par);
  });

  test("the first win that is found is not passed off as par", async () => {
    const { analysis } = newAnalysis();
    const first = solve(dealWith(1), { maxPositions: 50_000 });
    await analysis.verdict(dealWith(1), 1000);
    expect(await analysis.par(dealWith(1), signal)).toBeLessThan(first.moves);
  });

  test("an undecided position is searched again, and a proven one is not", async () => {
    const { analysis, jobs } = newAnalysis();
    const { state } = newGame({ deal: { number: 11982 } });
    expect(await analysis.advise(state, 10, signal)).toEqual({ type: "undecided" });
    expect(await analysis.advise(state, 10_000, signal)).toEqual({ type: "lost", undos: null });
    expect(await analysis.par(state.position, signal)).toBeNull();
    expect(await analysis.shortLine(state.position)).toEqual({ verdict: "unwinnable" });
    expect(jobs).toEqual(["hint", "hint"]);
  });

  test("the way back from a lost position is searched once", async () => {
    const { analysis, jobs } = newAnalysis();
    for (let asked = 0; asked < 2; asked++) {
      expect(await analysis.advise(LOST.state, 2500, signal)).toEqual({ type: "lost", undos: 4 });
    }
    expect(jobs).toEqual(["hint", "lastWinnable"]);
  });

  test("a position with no moves is proven lost", async () => {
    const { analysis, jobs } = newAnalysis();
    const columns = ["7C", "7S", "9C", "AS 2C", "AH 2S", "3C QH", "3S QD", "3D 4H"];
    const position = sketch({ columns, cells: "KC KD KH KS" });
    expect((await analysis.deadEnd(position, signal)).kind).toBe("no-moves");
    expect(await analysis.verdict(position, 1000)).toBe("unwinnable");
    expect(jobs).toEqual(["deadEnd"]);
  });

  test("an aborted question is rejected, even if its answer is known", async () => {
    const { analysis } = newAnalysis();
    await analysis.par(dealWith(1), signal);
    const aborted = analysis.par(dealWith(1), AbortSignal.abort());
    await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
  });

  test("a review names the move that lost, and what it proved serves a hint", async () => {
    const { analysis, jobs } = newAnalysis();
    const stops = unwrap(gameTimeline(act(LOST, "hint end").log));
    const { findings, cutShort } = await ended(analysis.review(stops, true));
    expect([findings.length, cutShort]).toEqual([stops.length, false]);
    expect(momentsOf(stops, findings).filter(({ losing }) => losing)).toMatchObject([
      { title: "Move 17 lost the game", before: 16 },
    ]);
    expect(headlineOf(stops, findings)).toContain("winnable until move 17");
    expect(verdictText(findings[16])).toMatch(/^Winnable here: \d+ moves left, best known\.$/);
    expect(betterMove(stops, findings, 16)).toEqual(findings[16]!.line![0]);
    expect(await analysis.advise(LOST.state, 2500, signal)).toEqual({ type: "lost", undos: 4 });
    expect(jobs).toEqual(["review"]);
  });
});

describe("an inquiry", () => {
  afterEach(() => void vi.useRealTimers());

  function staged(atOnce: boolean) {
    vi.useFakeTimers();
    const searches: { effort: number; signal: AbortSignal; end(): void; fail(): void }[] = [];
    const search = (effort: number, signal: AbortSignal) =>
      new Promise<void>((end, fail) => searches.push({ effort, signal, end, fail }));
    const inquiry = new Inquiry({ search, answer: () => searches.length, budgetMs: 600 }, atOnce);
    return { inquiry, searches };
  }

  test("searches only while it is watched", () => {
    const { inquiry, searches } = staged(true);
    expect(searches).toEqual([]);
    inquiry.subscribe(() => {})();
    expect(vi.getTimerCount()).toBe(0);
    inquiry.subscribe(() => {});
    expect(searches.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    vi.advanceTimersByTime(300);
    expect(inquiry.snapshot()).toEqual({ status: "running", progress: 0.5, answer: 2 });
  });

  test("resumes with the same effort, and goes deeper once it is done", async () => {
    const { inquiry, searches } = staged(false);
    const heard: string[] = [];
    inquiry.subscribe(() => heard.push(inquiry.snapshot().status));
    const cancelThenEnd = () => (inquiry.cancel(), searches[0]!.end());
    for (const finish of [cancelThenEnd, () => searches[1]!.fail(), () => searches[2]!.end()]) {
      inquiry.start();
      finish();
      await vi.advanceTimersByTimeAsync(0);
    }
    inquiry.start();
    expect(heard.join(" ")).toBe("running cancelled running failed running done running");
    expect(searches.map(({ effort }) => effort)).toEqual([1, 1, 1, 4]);
  });
});
