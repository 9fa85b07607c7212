import { numberedDeal } from "@/lib/engine/deal";
import { afterMove } from "@/lib/engine/moves";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { solve } from "@/lib/solver/solve";

const deal = numberedDeal(1, STANDARD_RULES);
const solution = solve(deal, { shortest: true, maxPositions: 200_000 });
if (solution.verdict !== "winnable") throw new Error("Deal 1 was not solved");

/** The game that every measurement plays: a win of deal 1. */
export const { line } = solution;
export const positionAfter = (moves: number) => line.slice(0, moves).reduce(afterMove, deal);
