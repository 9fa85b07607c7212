import { type JobRequest, serveJobs } from "@/lib/solver/jobs";

/** A page has three of these workers at most, so its searches stay under 128 MB together. */
const MEMORY_MB = 42;

const { port1, port2 } = new MessageChannel();

/** A message to itself joins the end of the queue. A timer would idle for 4 ms each time. */
function readMessages(): Promise<unknown> {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

const serve = serveJobs(MEMORY_MB, (reply) => postMessage(reply), readMessages);
addEventListener("message", ({ data }: MessageEvent<JobRequest>) => void serve(data));
