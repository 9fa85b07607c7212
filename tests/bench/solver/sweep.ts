// Solves the deals named on standard input in a process of its own, as the peer does.
import { readFileSync } from "node:fs";
import { numberedDeal } from "@/lib/engine/deal";
import { type CellCount, STANDARD_RULES } from "@/lib/engine/rules";
import { solve } from "@/lib/solver/solve";

export interface Sweep {
  deals: number[];
  cells: number;
  budgetMs: number;
  shortest?: boolean;
}

export interface SweepReport {
  /** A win's count, or else the verdict. */
  results: (number | "unwinnable" | "unknown")[];
  seconds: number;
}

const { deals, cells, ...options }: Sweep = JSON.parse(readFileSync(0, "utf8"));
const rules = { ...STANDARD_RULES, cells: cells as CellCount };
const results = deals.map((deal) => {
  const solution = solve(numberedDeal(deal, rules), options);
  return solution.verdict === "winnable" ? solution.moves : solution.verdict;
});
const { user, system } = process.cpuUsage();
console.log(JSON.stringify({ results, seconds: (user + system) / 1e6 } satisfies SweepReport));
