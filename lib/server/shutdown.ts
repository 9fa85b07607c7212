/** "drain" ends what would keep a request open; "close" follows the last request. */
export type ShutdownPhase = "drain" | "close";

type Task = () => unknown;

// On globalThis, because the launcher and each route bundle have their own copy of this module.
const shared = globalThis as { faceupShutdown?: Record<ShutdownPhase, Set<Task>> };
const tasks = (shared.faceupShutdown ??= { drain: new Set(), close: new Set() });

/** Runs `task` when the server stops. Returns a function that withdraws it. */
export function onShutdown(phase: ShutdownPhase, task: Task): () => void {
  tasks[phase].add(task);
  return () => tasks[phase].delete(task);
}

export async function runShutdown(phase: ShutdownPhase): Promise<void> {
  const due = [...tasks[phase]];
  tasks[phase].clear();
  await Promise.allSettled(due.map(async (task) => await task()));
}
