import { ensureBuilt } from "./bootstrap.js";

ensureBuilt();
// In this process, so that signals reach the server.
await import("../bin/faceup.js");
