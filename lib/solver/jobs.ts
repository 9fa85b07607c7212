import type { Position } from "@/lib/engine/position";
import { Budget, type Limits } from "./budget";
import { type Certificate, certify } from "./certify";
import { type DeadEnd, deadEnd } from "./deadEnd";
import { type Hint, hint, type HintMemory } from "./hint";
import { lastWinnable } from "./lastWinnable";
import { type Finding, review } from "./review";
import { type Solution, solve } from "./solve";

/** A clock cannot be posted to a worker. */
type PostedLimits = Omit<Limits, "now">;
type OnePosition = PostedLimits & { readonly position: Position };
/** A game's positions, oldest first. */
type Game = PostedLimits & { readonly positions: readonly Position[] };

interface Jobs {
  solve: { input: OnePosition & { readonly shortest?: boolean }; output: Solution };
  certify: { input: OnePosition; output: Certificate };
  hint: { input: OnePosition; output: Hint };
  lastWinnable: { input: Game; output: { readonly index: number | null } };
  deadEnd: { input: { readonly position: Position }; output: DeadEnd };
  review: { input: Game; output: Finding[] };
}

export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Jobs[Name]["input"];
export type JobOutput<Name extends JobName> = Jobs[Name]["output"];

export interface JobContext {
  readonly memory: HintMemory;
  readonly report: (finding: Finding) => void;
}

/** Everything that a solver worker does, in the browser and on the server alike. */
export const JOBS: {
  [Name in JobName]: (input: JobInput<Name>, context: JobContext) => JobOutput<Name>;
} = {
  solve: (input) => solve(input.position, input),
  certify: (input) => certify(input.position, new Budget(input)),
  hint: (input, { memory }) => hint(input.position, new Budget(input), memory),
  lastWinnable: (input) => ({ index: lastWinnable(input.positions, new Budget(input)) }),
  deadEnd: (input) => deadEnd(input.position),
  review: (input, { report }) => review(input.positions, new Budget(input), report),
};
