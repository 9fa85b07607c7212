// Loads the built server over loopback. docs/performance.md has the method and the figures.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { replay } from "@/lib/game/replay";
import { winningLog } from "@/tests/support/daily";
import { benchClass, benchRaces, FRIENDS } from "./races";
import { type Call, cpuMs, load, quantile, residentMegabytes } from "./server/load";
import { benchReport } from "./server/report";
import { openStage, type Stage } from "./server/stage";

type Work = keyof Stage["calls"];

const { values: flags } = parseArgs({
  options: {
    postgres: { type: "boolean", default: false },
    only: { type: "string" },
    results: { type: "string", default: "100000" },
    rounds: { type: "string", default: "5" },
    seconds: { type: "string", default: "2" },
    minutes: { type: "string", default: "10" },
  },
});
const [results, rounds, seconds, minutes] = (
  ["results", "rounds", "seconds", "minutes"] as const
).map((name) => Number(flags[name])) as [number, number, number, number];

const WARM_UP_REQUESTS = 500;
const SMALL_BOARD = 10_000;
const LEAST_RATIO: Partial<Record<Work, number>> = {
  daily: 0.7,
  leaderboard: 0.9,
  submission: 0.15,
};
const MOST_SLOWDOWN = 2;
/** Enough to keep the server busy, and too few for its queue to hide a pause. */
const SOAK_CONNECTIONS = 2;
const LONGEST_WAIT_MS = 250;

const median = (values: number[]) => quantile(values, 0.5);
const rounded = (value: number) => Number(value.toFixed(2));

const warmed = new Set<unknown>();

/** By count, not by time, so that a slow machine measures compiled code too. */
async function warmUp(url: string, next: () => Call) {
  if (warmed.has(next)) return;
  warmed.add(next);
  for (let sent = 0; sent < WARM_UP_REQUESTS;) sent += (await load(url, next, 0.5)).requests;
}

async function run({ server, calls }: Stage, work: Work) {
  await warmUp(server.url, calls[work]);
  const before = cpuMs(server.pid());
  const figures = await load(server.url, calls[work], seconds);
  return { ...figures, cpu: (cpuMs(server.pid()) - before) / figures.requests };
}

/** Takes turns at two loads, so that a busy moment on the machine slows both. */
async function compare(measured: () => ReturnType<typeof run>, base: () => ReturnType<typeof run>) {
  const pairs = [];
  for (let round = 0; round < rounds; round++)
    pairs.push([await measured(), await base()] as const);
  return {
    rate: Math.round(median(pairs.map(([one]) => one.rate))),
    p50: Math.round(median(pairs.map(([one]) => one.p50))),
    p95: Math.round(median(pairs.map(([one]) => one.p95))),
    baseRate: Math.round(median(pairs.map(([, other]) => other.rate))),
    cpu: rounded(median(pairs.map(([one]) => one.cpu))),
    baseCpu: rounded(median(pairs.map(([, other]) => other.cpu))),
    ratio: median(pairs.map(([one, other]) => one.rate / other.rate)),
  };
}

async function againstSmallBoard(stage: Stage) {
  const small = await openStage(SMALL_BOARD, flags.postgres);
  const table: Record<string, object> = {};
  try {
    for (const work of ["deep page", "own rank", "own rank by moves"] as const) {
      const { rate, p50, p95, cpu, baseRate, baseCpu, ratio } = await compare(
        () => run(stage, work),
        () => run(small, work),
      );
      table[work] = {
        ...{
          "per s": rate,
          "p50 ms": p50,
          "p95 ms": p95,
          "CPU ms": `${cpu} / ${baseCpu}`,
          "at 10,000": baseRate,
          "times slower": rounded(1 / ratio),
        },
        target: `${1 / ratio <= MOST_SLOWDOWN ? "met" : "MISSED"}: at most ${MOST_SLOWDOWN}`,
      };
    }
  } finally {
    await small.close();
  }
  console.table(table);
}

async function againstHealth(stage: Stage) {
  const table: Record<string, object> = {};
  for (const work of ["daily", "leaderboard", "submission", "submission, no cookie"] as const) {
    const { rate, p50, p95, cpu, baseRate, baseCpu, ratio } = await compare(
      () => run(stage, work),
      () => run(stage, "health"),
    );
    const least = LEAST_RATIO[work];
    table[work] = {
      ...{
        "per s": rate,
        "p50 ms": p50,
        "p95 ms": p95,
        "CPU ms": `${cpu} / ${baseCpu}`,
        health: baseRate,
        ratio: rounded(ratio),
      },
      target: least ? `${ratio >= least ? "met" : "MISSED"}: at least ${least}` : "",
    };
  }
  console.table(table);
}

/** The longest wait includes any for the database's upkeep, which these writes keep busy. */
async function soak({ server, calls }: Stage) {
  const shares = {
    submission: 2,
    rename: 1,
    "deep page": 1,
    daily: 3,
    "own rank": 5,
    leaderboard: 8,
  };
  const mix = Object.entries(shares).flatMap(([work, share]) =>
    Array<Work>(share).fill(work as Work),
  );
  let turn = 0;
  const next = () => calls[mix[turn++ % mix.length]!]();
  await warmUp(server.url, next);
  const table: Record<string, object> = {};
  for (let minute = 1; minute <= minutes; minute++) {
    const { rate, p95, longest } = await load(server.url, next, 60, SOAK_CONNECTIONS);
    table[`mixed load, minute ${minute}`] = {
      "per s": Math.round(rate),
      "p95 ms": Math.round(p95),
      "longest ms": Math.round(longest),
      MB: residentMegabytes(server.pid()),
      target: `${longest <= LONGEST_WAIT_MS ? "met" : "MISSED"}: at most ${LONGEST_WAIT_MS}`,
    };
  }
  console.table(table);
}

function replayScaling() {
  for (const wasted of [950, 9900]) {
    const log = winningLog({ wasted });
    const times = Array.from({ length: 21 }, () => {
      const start = performance.now();
      replay(log);
      return performance.now() - start;
    });
    const each = rounded((1000 * median(times)) / log.actions.length);
    console.log(`Replay of ${log.actions.length} actions: ${each} µs an action`);
  }
}

const PARTS: Record<string, (stage: Stage) => unknown> = {
  replay: replayScaling,
  scaling: againstSmallBoard,
  ratios: againstHealth,
  races: ({ server }) => benchRaces(server.url, FRIENDS),
  class: ({ server }) => benchClass(server),
  report: () => benchReport(results),
  memory: soak,
};
const chosen = flags.only?.split(",") ?? Object.keys(PARTS);
if (!chosen.every((part) => part in PARTS)) {
  throw new Error(`--only takes any of ${Object.keys(PARTS).join(",")}`);
}

console.log(`${results} results, ${flags.postgres ? "PostgreSQL" : "embedded database"}`);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
const stage = await openStage(results, flags.postgres);
try {
  for (const part of chosen) await PARTS[part]!(stage);
} finally {
  await stage.close();
}
