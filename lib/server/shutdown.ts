import { processWide } from "./processWide";

/** "drain" ends what would keep a request open; "close" follows the last request. */
type ShutdownPhase = "drain" | "close";

type Task = () => unknown;

const tasks = processWide("shutdown", () => ({ drain: new Set<Task>(), close: new Set<Task>() }));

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
