// npm run bench:solver -- [decide] [shortest] [two-cells] [verdicts] [hints] [--scale 0.1]
// With no part named, runs them all. --scale shrinks each part's number of deals.
import { parseArgs } from "node:util";
import { timeHints } from "./solver/hints";
import { ours, peer } from "./solver/programs";
import { conformanceRows } from "@/tests/support/solver";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: "string", default: "1" } },
});
const scaled = (count: number) => Math.max(1, Math.round(count * Number(values.scale)));
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

function sideBySide(deals: number, cells: number, budgetMs: number, peerFlags: string[]) {
  const mine = ours({ deals: upTo(deals), cells, budgetMs });
  const theirs = peer(deals, ["--freecells-num", `${cells}`, ...peerFlags]);
  const count = (verdict: string) => mine.results.filter((result) => result === verdict).length;
  console.log(`Deals 1-${deals} with ${cells} cells, CPU time of a whole process`);
  console.log(
    `  ours ${mine.seconds.toFixed(2)} s, ${count("unwinnable")} lost, ${count("unknown")} unknown`,
  );
  if (!theirs) return console.log("  Freecell Solver is not installed (freecell-solver-bin)");
  console.log(
    `  Freecell Solver ${theirs.seconds.toFixed(2)} s, ${theirs.lost} lost, ${theirs.unknown} unknown`,
  );
  console.log(`  ratio ${(mine.seconds / theirs.seconds).toFixed(2)}`);
}

function shortest() {
  const deals = upTo(scaled(30));
  const { results, seconds } = ours({ deals, cells: 4, budgetMs: 1000, shortest: true });
  const mean = results.reduce((sum: number, moves) => sum + Number(moves), 0) / deals.length;
  console.log(`Shortest lines of deals 1-${deals.length}, 1 s each`);
  console.log(`  mean count ${mean.toFixed(2)}, in ${seconds.toFixed(1)} s of CPU time`);
}

function verdicts() {
  const rows = conformanceRows("fewest-cells.txt").slice(0, scaled(8000));
  console.log(`Verdicts on deals 1-${rows.length} against the published ones, 1 s each`);
  for (const cells of [0, 1, 2, 3, 4]) {
    const { results } = ours({ deals: rows.map(([deal]) => deal!), cells, budgetMs: 1000 });
    const unknown = results.filter((result) => result === "unknown").length;
    const wrong = results.filter(
      (result, index) =>
        result !== "unknown" && (result === "unwinnable") !== cells < rows[index]![1]!,
    );
    console.log(`  ${cells} cells: ${wrong.length} wrong, ${unknown} unknown`);
    if (wrong.length > 0) process.exitCode = 1;
  }
  const deals = conformanceRows("lost-with-4-cells.txt").flat().slice(0, scaled(95));
  const { results, seconds } = ours({ deals, cells: 4, budgetMs: 10_000 });
  const proven = results.filter((result) => result === "unwinnable").length;
  console.log(
    `  lost with 4 cells: ${proven} of ${deals.length} proven, in ${seconds.toFixed(1)} s`,
  );
}

function withData(part: () => unknown) {
  return process.env.CONFORMANCE_DIR
    ? part
    : () => console.log("Skipped a part: set CONFORMANCE_DIR");
}

const PARTS: Record<string, () => unknown> = {
  decide: () => sideBySide(scaled(32_000), 4, 10_000, []),
  shortest,
  "two-cells": () => sideBySide(scaled(1000), 2, 1000, ["--max-iters", "100000"]),
  verdicts: withData(verdicts),
  hints: withData(() => timeHints(scaled(400), scaled(30))),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`No part ${name}. There are: ${Object.keys(PARTS).join(", ")}`);
  await PARTS[name]();
}
