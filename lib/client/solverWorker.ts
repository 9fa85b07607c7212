import { type JobRequest, serve } from "@/lib/solver/serve";

/** A page has three of these workers at most, so its searches stay under 128 MB together. */
const MEMORY_MB = 42;

addEventListener("message", ({ data }: MessageEvent<JobRequest>) => {
  serve(data, MEMORY_MB, (reply) => postMessage(reply));
});
