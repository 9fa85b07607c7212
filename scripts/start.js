import { setInterval } from "node:timers";
import { ensureBuilt } from "./bootstrap.js";

const shell = process.ppid;

ensureBuilt();

// npm passes SIGTERM only to the shell that it started, which dies and would leave the server on.
setInterval(() => process.ppid !== shell && process.kill(process.pid, "SIGTERM"), 200).unref();

await import("../bin/faceup.js");
