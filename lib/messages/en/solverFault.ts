import { catalogue } from "@/lib/messages/catalogue";

export const t = catalogue("solverFault", {
  "solver-stopped":
    "The solver could not run. If you are offline, it may not be on this device yet.",
  "no-webassembly":
    "The solver needs WebAssembly, which is turned off in this browser, perhaps by Lockdown Mode or a security setting. The daily and races can be played without it; hints, review and new practice deals need it.",
});
