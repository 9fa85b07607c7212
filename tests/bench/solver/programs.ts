import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { removeFolder, temporaryFolder } from "@/tests/support/folders";
import type { Sweep, SweepReport } from "./sweep";

/** Runs our solver bundled, as the command line ships it. */
export function ours(sweep: Sweep): SweepReport {
  const folder = temporaryFolder();
  const outfile = join(folder, "sweep.mjs");
  const entryPoints = ["tests/bench/solver/sweep.ts"];
  try {
    buildSync({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
    const input = JSON.stringify(sweep);
    return JSON.parse(execFileSync(process.execPath, [outfile], { input, encoding: "utf8" }));
  } finally {
    removeFolder(folder);
  }
}

/** Runs native Freecell Solver on deals 1 to `last`; null if it is not installed. */
export function peer(last: number, flags: string[]) {
  const command = ["freecell-solver-range-parallel-solve", "1", `${last}`, `${last}`, "-l", "lg"];
  const timed = 'TIMEFORMAT="%U %S"; time "$@"';
  const run = spawnSync("bash", ["-c", timed, "bash", ...command, ...flags], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  if (run.status !== 0) return null;
  const [user, system] = run.stderr.trim().split("\n").at(-1)!.split(" ").map(Number);
  const count = (word: string) => run.stdout.split(`${word} Board`).length - 1;
  return { seconds: user! + system!, lost: count("Unsolved"), unknown: count("Intractable") };
}
