import type { JobReply } from "@/lib/solver/jobs";
import { Scheduler, type StartThread } from "@/lib/solver/scheduler";

const startWorker: StartThread = (onReply, onCrash) => {
  const worker = new Worker(new URL("./solverWorker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<JobReply>) => onReply(data);
  worker.onerror = (event) => onCrash(event.message || "its code could not be loaded");
  return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
};

/** Two jobs in the background, and beside them one that a player waits for in mid-game. */
export const runSolver = new Scheduler(startWorker, 2, ["hint", "lastWinnable", "deadEnd"]).run;
