import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { type JobRequest, serveJobs } from "@/lib/solver/jobs";

const MEMORY_MB = 128;

const serve = serveJobs(MEMORY_MB, (reply) => parentPort?.postMessage(reply), setImmediate);
parentPort?.on("message", (request: JobRequest) => void serve(request));
