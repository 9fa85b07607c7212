import { parentPort } from "node:worker_threads";
import { type JobRequest, serve } from "@/lib/solver/serve";

const MEMORY_MB = 128;

parentPort?.on("message", (request: JobRequest) => {
  serve(request, MEMORY_MB, (reply) => parentPort?.postMessage(reply));
});
