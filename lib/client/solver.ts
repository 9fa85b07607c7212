import type { JobInput, JobName, JobOutput } from "@/lib/solver/jobs";
import { Pool, type RunOptions, type StartThread } from "@/lib/solver/pool";
import type { JobReply } from "@/lib/solver/serve";

const startWorker: StartThread = (onReply, onCrash) => {
  const worker = new Worker(new URL("./solverWorker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<JobReply>) => onReply(data);
  worker.onerror = (event) => onCrash(event.message || "its code could not be loaded");
  return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
};

/** What a player waits for in mid-game has a worker to itself. */
const PROMPT_JOBS: readonly JobName[] = ["hint", "lastWinnable", "deadEnd"];
const prompt = new Pool(startWorker, 1);
const background = new Pool(startWorker, 2);

/** Runs a job in a Web Worker. Aborting stops the work, and rejects with an AbortError. */
export function runSolver<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  options?: RunOptions,
): Promise<JobOutput<Name>> {
  return (PROMPT_JOBS.includes(name) ? prompt : background).run(name, input, options);
}
