import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Analysis } from "@/lib/analysis/analysis";
import { Inquiry } from "@/lib/analysis/inquiry";
import { betterMove, headlineOf, momentsOf, verdictText } from "@/lib/client/review/reviewText";
import { afterMove, legalMoves } from "@/lib/engine/moves";
import { positionKey } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { chargeHint, type Game, makeMove, openGame } from "@/lib/game/game";
import { gameTimeline } from "@/lib/game/timeline";
import { runSolver } from "@/lib/server/solver";
import { POSITIONS } from "@/lib/solver/budget";
import { solve } from "@/lib/solver/solve";
import { act, anyLevel, newGame } from "@/tests/support/games";
import { dealWith } from "@/tests/support/solver";
import { fullTest } from "@/tests/support/fullTest";

const { signal } = new AbortController();
/** Move 17 loses it. */
const LOST = act(
  newGame({ deal: { number: 31 } }),
  "7d 5b 42 b8 7b 2a 71 64 7c c7 1c a2 4a 31 a4 23 5a 35 53 35",
  "safe",
);

/** On real threads. `part` cuts every budget down. */
function newAnalysis(part = 1) {
  const jobs: string[] = [];
  const analysis = new Analysis((name, input, options) => {
    jobs.push(name);
    expect(input).not.toHaveProperty("budgetMs");
    expect(input.maxPositions).toBeLessThan(Infinity);
    const { maxPositions, linePositions } = input;
    const cut = { maxPositions: maxPositions * part, linePositions: linePositions * part };
    return runSolver(name, { ...input, ...cut }, options);
  });
  return { analysis, jobs };
}

async function followHint(analysis: Analysis, game: Game) {
  const { move } = await analysis.advise(game.state, 0, signal);
  return unwrap(makeMove(unwrap(chargeHint(game, 0)), move, 0, "safe"));
}

function ended<Answer>(inquiry: Inquiry<Answer>) {
  return new Promise<Answer>((resolve) =>
    inquiry.subscribe(() => {
      const { status, answer } = inquiry.snapshot();
      if (status !== "running") resolve(answer);
    }),
  );
}

describe("the same question gets the same answer", () => {
  fullTest("par is what the solver gives for its budget, however slow the clock", async () => {
    const { analysis, jobs } = newAnalysis();
    let hours = 0;
    const slowly = { shortest: true, maxPositions: POSITIONS.par, now: () => hours++ * 3_600_000 };
    expect(solve(dealWith(617), slowly).moves).toBe(39);
    expect(await analysis.par(dealWith(617), signal)).toEqual({ par: 39 });
    expect(await analysis.shortLine(dealWith(617))).toMatchObject({ moves: 39 });
    expect(jobs).toEqual(["solve"]);
  });

  test("whatever was asked before", async () => {
    const stops = unwrap(gameTimeline(LOST.log));
    const [deal, middle] = [stops[0]!.state, stops[9]!.state];
    const lost = newGame({ deal: { number: 11982 } }).state;
    const questions: ((analysis: Analysis) => Promise<unknown>)[] = [
      (analysis) => analysis.par(deal.position, signal),
      (analysis) => analysis.advise(deal, 0, signal),
      (analysis) => analysis.advise(middle, 0, signal),
      (analysis) => analysis.advise(LOST.state, 0, signal),
      (analysis) => analysis.advise(lost, 0, signal),
      (analysis) => ended(analysis.review(stops, true)),
      (analysis) => analysis.shortLine(deal.position, 16),
      (analysis) => analysis.verdict(lost.position, 1e8),
    ];
    const alone = [];
    for (const ask of questions) alone.push(await ask(newAnalysis(0.01).analysis));
    const { analysis } = newAnalysis(0.01);
    for (const ask of questions.toReversed()) expect(await ask(analysis)).toEqual(alone.pop());
  });

  test("a review that was cancelled and resumed ends as one that was not", async () => {
    const stops = unwrap(gameTimeline(LOST.log));
    let heard = 0;
    const interrupted = new Analysis((name, input, { signal, onProgress }) =>
      runSolver(
        name,
        { ...input, linePositions: 20_000 },
        {
          signal,
          onProgress(...report) {
            onProgress(...report);
            if (++heard !== 30) return;
            review.cancel();
            review.start();
          },
        },
      ),
    );
    const review = interrupted.review(stops, true);
    const resumed = await new Promise((resolve) =>
      review.subscribe(
        () => review.snapshot().status === "done" && resolve(review.snapshot().answer),
      ),
    );
    expect(heard).toBeGreaterThan(30);
    expect(resumed).toEqual(await ended(interrupted.review(stops, true)));
  });

  test("hints win without a repeat, and a reload changes none of them", async () => {
    let wins = 0;
    const wandering = fc.array(fc.nat(), { maxLength: 8 });
    const number = fc.integer({ min: 1, max: 1e6 });
    const property = fc.asyncProperty(number, anyLevel, wandering, async (number, rules, picks) => {
      const { analysis } = newAnalysis(0.01);
      const hint = (game: Game) => analysis.advise(game.state, 0, signal);
      let game = newGame({ rules, deal: { number } });
      // Hints that were paid for and then passed over lie on the way.
      for (const pick of picks) {
        if (pick % 2 && (await hint(game)).type === "move") game = unwrap(chargeHint(game, 0));
        const moves = legalMoves(game.state.position);
        if (moves.length) game = unwrap(makeMove(game, moves[pick % moves.length]!, 0, "safe"));
      }
      if ((await hint(game)).type !== "move") return;
      const seen = new Set<string>();
      while (game.state.status === "playing") {
        expect(seen).not.toContain(positionKey(game.state.position));
        seen.add(positionKey(game.state.position));
        const reloaded = seen.size % 8 === 0 ? newAnalysis(0.01).analysis : analysis;
        const next = await followHint(reloaded, unwrap(openGame(game.log)));
        game = await followHint(analysis, game);
        expect(next.log).toEqual(game.log);
      }
      wins++;
    });
    await fc.assert(property, { seed: 4, numRuns: 12 });
    expect(wins).toBeGreaterThan(5);
  });
});

describe("questions", () => {
  test("#11982 is decided, by the dealer, a hint and the solver page", async () => {
    const { analysis } = newAnalysis();
    const { state } = newGame({ deal: { number: 11982 } });
    expect(await analysis.verdict(state.position, POSITIONS.askedDeal)).toBe("unwinnable");
    expect(await analysis.advise(state, 0, signal)).toEqual({ type: "lost", undos: null });
    expect(await analysis.shortLine(state.position)).toEqual({ verdict: "unwinnable" });
    expect(await analysis.par(state.position, signal)).toEqual({ par: null });
  });

  test("an undecided position is searched deeper when the player asks", async () => {
    const { analysis } = newAnalysis(0.05);
    const { state } = newGame({ deal: { number: 11982 } });
    expect(await analysis.advise(state, 0, signal)).toEqual({ type: "undecided" });
    expect(await analysis.advise(state, 1, signal)).toEqual({ type: "lost", undos: null });
  });

  test("hints along a line, and the way back from a lost position, are searched once", async () => {
    const { analysis, jobs } = newAnalysis();
    let game = newGame();
    for (let turn = 0; turn < 5; turn++) game = await followHint(analysis, game);
    for (let asked = 0; asked < 2; asked++) {
      expect(await analysis.advise(LOST.state, 0, signal)).toEqual({ type: "lost", undos: 4 });
    }
    expect(jobs).toEqual(["hint", "hint", "lastWinnable"]);
  });

  test("an aborted question is rejected, even if its answer is known", async () => {
    const { analysis } = newAnalysis(0.01);
    await analysis.par(dealWith(1), signal);
    const aborted = analysis.par(dealWith(1), AbortSignal.abort());
    await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
  });

  test("a first review decides every position, and names the move that lost", async () => {
    const { analysis } = newAnalysis(0.3);
    const stops = unwrap(gameTimeline(act(LOST, "hint end").log));
    const { findings, cutShort } = await ended(analysis.review(stops, true));
    expect([findings.length, cutShort]).toEqual([stops.length, false]);
    expect(momentsOf(stops, findings).filter(({ losing }) => losing)).toMatchObject([
      { title: "Move 17 lost the game", before: 16 },
    ]);
    expect(headlineOf(stops, findings)).toContain("winnable until move 17");
    expect(verdictText(findings[16])).toMatch(/^Winnable here in \d+ moves, perhaps fewer\.$/);
    expect(betterMove(stops, findings, 16)).toEqual(findings[16]!.line![0]);
    expect(findings.map((finding) => finding!.verdict)).not.toContain("unknown");
  });

  fullTest(
    "a review gives a move's exact cost where it can, and else calls it an estimate",
    async () => {
      let game = newGame({ deal: { number: 2 } });
      const play = (move) => (game = unwrap(makeMove(game, move, 0, "safe")));
      const best = () => solve(game.state.position, { shortest: true, maxPositions: 2e6 });
      const distanceAfter = (move) =>
        solve(afterMove(game.state.position, move), { shortest: true }).moves;
      const findSlip = (before = best().moves) =>
        legalMoves(game.state.position).find(
          (move) => move.to !== "h" && distanceAfter(move) === before + 1,
        );
      while (game.state.moves < 12 || !findSlip()) play(best().line[0]);
      const [before, number] = [best().moves, game.state.moves + 1];
      play(findSlip());
      const stops = unwrap(gameTimeline(game.log));

      const { findings } = await ended(newAnalysis().analysis.review(stops, true));
      expect(momentsOf(stops, findings)).toMatchObject([{ title: `Move ${number} cost 2 moves` }]);
      expect(verdictText(findings.at(-1))).toBe(
        `Winnable here in ${before + 1} moves, and no fewer.`,
      );
      expect(findings.map(({ lowerBound }) => lowerBound)).toEqual(
        findings.map(({ movesLeft }) => movesLeft),
      );
      const unproven = findings.map((finding) => ({ ...finding, lowerBound: 0 }));
      expect(momentsOf(stops, unproven)).toMatchObject([
        { title: `Move ${number} cost about 2 moves (an estimate)` },
      ]);
    },
  );
});

describe("an inquiry", () => {
  afterEach(() => void vi.useRealTimers());

  function staged(atOnce: boolean) {
    vi.useFakeTimers();
    const searches: { effort: number; signal: AbortSignal; end(): void; fail(): void }[] = [];
    const search = (effort: number, signal: AbortSignal) =>
      new Promise<void>((end, fail) => searches.push({ effort, signal, end, fail }));
    const inquiry = new Inquiry(
      { search, answer: () => searches.length, progress: () => 0.5 },
      atOnce,
    );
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
