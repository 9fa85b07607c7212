import { Worker } from "node:worker_threads";
import type { JobInput, JobName, JobOutput } from "@/lib/solver/jobs";
import { Pool, type RunOptions, type StartThread } from "@/lib/solver/pool";
import type { JobReply } from "@/lib/solver/serve";

/** Two, so that a race's deal need not wait for the daily's. */
const THREADS = 2;

function newWorker(): Worker {
  if (process.env.NEXT_RUNTIME) return new Worker(new URL("./solverWorker.ts", import.meta.url));
  // Tests and scripts run from source, and a new thread has to be taught TypeScript first.
  const source = JSON.stringify(import.meta.url.replace(/solver\.ts.*$/, "solverWorker.ts"));
  const load = `import("tsx/esm/api").then((tsx) => (tsx.register(), import(${source})))`;
  return new Worker(load, { eval: true, execArgv: [] });
}

const startThread: StartThread = (onReply, onCrash) => {
  const worker = newWorker();
  worker.on("message", (reply: JobReply) => {
    // An idle thread must not keep the process alive.
    if (reply.type !== "progress") worker.unref();
    onReply(reply);
  });
  worker.on("error", (error) => onCrash(error.message));
  worker.on("exit", (code) => onCrash(`its thread exited with code ${code}`));
  return {
    post(request) {
      worker.ref();
      worker.postMessage(request);
    },
    stop: () => void worker.terminate(),
  };
};

const pool = new Pool(startThread, THREADS);

/** Runs a job in a worker thread. Aborting stops the work, and rejects with an AbortError. */
export function runSolver<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  options?: RunOptions,
): Promise<JobOutput<Name>> {
  return pool.run(name, input, options);
}
