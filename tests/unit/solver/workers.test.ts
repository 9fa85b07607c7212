import { expect, test } from "vitest";
import { runSolver } from "@/lib/server/solver";
import { Pool, type StartThread } from "@/lib/solver/pool";
import { type JobRequest, serve } from "@/lib/solver/serve";
import { solve } from "@/lib/solver/solve";
import { sketch } from "@/tests/support/games";
import { dealWith } from "@/tests/support/solver";

const position = dealWith(2);
const quick = { position, maxPositions: 3_000 };

test("a worker thread answers, reports progress, fails and is cancelled", async () => {
  const solution = await runSolver("solve", quick);
  expect(solution).toEqual({ ...solve(position, quick), verdict: "winnable" });

  const seen: number[] = [];
  const game = { positions: [position, dealWith(1, 0)], maxPositions: 5_000 };
  await runSolver("review", game, { onProgress: ({ index }) => seen.push(index) });
  expect(new Set(seen)).toEqual(new Set([0, 1]));

  const won = sketch({ columns: [], home: [13, 13, 13, 13] });
  await expect(runSolver("hint", { position: won })).rejects.toThrow("already won");

  const controller = new AbortController();
  const long = runSolver("solve", { position, shortest: true, budgetMs: 1e6 }, controller);
  controller.abort();
  await expect(long).rejects.toMatchObject({ name: "AbortError" });
  expect((await runSolver("deadEnd", { position })).kind).toBe("none");
});

/** Threads that work only when told to, so that every order of events can be staged. */
function stagedPool() {
  const threads: { requests: JobRequest[]; stopped: boolean; work(): void; crash(): void }[] = [];
  const start: StartThread = (onReply, onCrash) => {
    const thread = {
      requests: [] as JobRequest[],
      stopped: false,
      work: () => serve(thread.requests.shift()!, 16, onReply),
      crash: () => onCrash("out of memory"),
    };
    threads.push(thread);
    return {
      post: (request) => thread.requests.push(structuredClone(request)),
      stop: () => (thread.stopped = true),
    };
  };
  return { pool: new Pool(start, 1), threads };
}

test("aborting stops the thread, whose late answer goes to nobody", async () => {
  const { pool, threads } = stagedPool();
  expect(threads).toEqual([]);
  const controller = new AbortController();
  const running = pool.run("solve", quick, controller);
  const queued = pool.run("solve", quick, controller);
  const next = pool.run("deadEnd", { position });
  controller.abort();
  for (const job of [running, queued, pool.run("solve", quick, controller)]) {
    await expect(job).rejects.toMatchObject({ name: "AbortError" });
  }
  expect(threads[0]!.stopped).toBe(true);
  threads[0]!.work();
  threads.at(-1)!.work();
  expect(await next).toEqual({ kind: "none", pullBackPossible: false });
});

test("a crash rejects its job, and the next thread inherits the hints' plan", async () => {
  const { pool, threads } = stagedPool();
  const first = pool.run("hint", quick);
  threads[0]!.work();
  const answer = await first;
  expect(answer.verdict).toBe("winnable");

  const crashed = pool.run("solve", quick);
  threads[0]!.crash();
  await expect(crashed).rejects.toThrow("The solver stopped: out of memory");

  const withNoBudget = pool.run("hint", { position, maxPositions: 0 });
  threads[1]!.work();
  expect(await withNoBudget).toEqual(answer);
});

test("a thread that cannot start rejects its job", async () => {
  const pool = new Pool(() => expect.unreachable("blocked"), 1);
  await expect(pool.run("solve", quick)).rejects.toThrow("The solver could not start");
});
