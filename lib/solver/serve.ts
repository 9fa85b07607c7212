import type { HintMemory } from "./hint";
import { type JobInput, type JobName, type JobOutput, JOBS } from "./jobs";
import type { Finding } from "./review";

export interface JobRequest<Name extends JobName = JobName> {
  readonly name: Name;
  readonly input: JobInput<Name>;
  readonly memory: HintMemory;
}

export type JobReply =
  | { readonly type: "progress"; readonly finding: Finding }
  | { readonly type: "done"; readonly output: JobOutput<JobName>; readonly memory: HintMemory }
  | { readonly type: "failed"; readonly message: string };

/** The worker's side of a job. `memoryMb` is this worker's cap, which a job can only lower. */
export function serve<Name extends JobName>(
  { name, input, memory }: JobRequest<Name>,
  memoryMb: number,
  reply: (message: JobReply) => void,
): void {
  const asked = "memoryMb" in input ? input.memoryMb : undefined;
  const capped = { ...input, memoryMb: Math.min(asked ?? memoryMb, memoryMb) };
  const report = (finding: Finding): void => reply({ type: "progress", finding });
  try {
    reply({ type: "done", output: JOBS[name](capped, { memory, report }), memory });
  } catch (error) {
    reply({ type: "failed", message: error instanceof Error ? error.message : String(error) });
  }
}
