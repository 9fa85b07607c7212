import { Worker } from "node:worker_threads";
import type { JobReply } from "@/lib/solver/jobs";
import { Scheduler, type StartThread } from "@/lib/solver/scheduler";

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
  worker.unref();
  return {
    post(request) {
      worker.ref();
      worker.postMessage(request);
    },
    stop: () => void worker.terminate(),
  };
};

export const runSolver = new Scheduler(startThread, THREADS).run;
