import type { HintMemory } from "./advice";
import type { JobInput, JobName, JobOutput, JobReply, JobRequest } from "./jobs";
import type { Report } from "./lines";

interface RunOptions {
  readonly signal?: AbortSignal;
  /** Hears what a review finds out about its positions. */
  readonly onProgress?: Report;
}

/** Runs a job in a worker. Aborting rejects at once with an AbortError, and stops the work. */
export type RunSolver = <Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  options?: RunOptions,
) => Promise<JobOutput<Name>>;

/** A Web Worker or a worker thread. */
interface Thread {
  post(request: JobRequest): void;
  stop(): void;
}

export type StartThread = (
  onReply: (reply: JobReply) => void,
  onCrash: (cause: string) => void,
) => Thread;

interface Task extends Pick<RunOptions, "onProgress"> {
  readonly name: JobName;
  readonly input: JobInput<JobName>;
  readonly urgent: boolean;
  readonly resolve: (output: JobOutput<JobName>) => void;
  readonly reject: (error: Error) => void;
  /** Runs from its cancellation until its thread has stopped the work. */
  grace?: ReturnType<typeof setTimeout>;
}

/** A thread that takes longer than this to stop a cancelled job is replaced. */
export const GRACE_MS = 2000;

/**
 * Runs jobs in order, `atOnce` at a time, on threads that start when first needed and are then kept.
 * `urgentJobs` run one at a time besides, so they never wait for the others.
 */
export class Scheduler {
  /** Each thread, with the task that it is busy with. */
  private readonly threads = new Map<Thread, Task | null>();
  private readonly waiting = new Set<Task>();
  /** Kept on this side, so that hints stay on their line whichever thread gives them. */
  private memory: HintMemory = {};

  constructor(
    private readonly startThread: StartThread,
    private readonly atOnce: number,
    private readonly urgentJobs: readonly JobName[] = [],
  ) {}

  readonly run: RunSolver = (name, input, { signal, onProgress } = {}) => {
    let abort = (): void => {};
    return new Promise<JobOutput<typeof name>>((resolve, reject) => {
      const urgent = this.urgentJobs.includes(name);
      const task: Task = { name, input, urgent, onProgress, resolve, reject };
      abort = () => this.cancel(task);
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort);
      this.waiting.add(task);
      this.dispatch();
    }).finally(() => signal?.removeEventListener("abort", abort));
  };

  private dispatch(): void {
    for (const task of this.waiting) {
      const rivals = [...this.threads.values()].filter((other) => other?.urgent === task.urgent);
      if (rivals.length >= (task.urgent ? 1 : this.atOnce)) continue;
      let thread = this.threadOf(null);
      // A warm thread that is about to be free is quicker than a new one.
      if (!thread && rivals.some((other) => other!.grace)) continue;
      this.waiting.delete(task);
      try {
        thread ??= this.addThread();
        thread.post({ name: task.name, input: task.input, memory: this.memory });
        this.threads.set(thread, task);
      } catch (error) {
        task.reject(new Error("The solver could not start", { cause: error }));
      }
    }
  }

  private threadOf(task: Task | null): Thread | undefined {
    return [...this.threads].find(([, busyWith]) => busyWith === task)?.[0];
  }

  private addThread(): Thread {
    const thread: Thread = this.startThread(
      (reply) => this.receive(thread, reply),
      (cause) => {
        this.threads.get(thread)?.reject(new Error(`The solver stopped: ${cause}`));
        this.remove(thread);
        this.dispatch();
      },
    );
    this.threads.set(thread, null);
    return thread;
  }

  private receive(thread: Thread, reply: JobReply): void {
    const task = this.threads.get(thread);
    // A removed thread's last words may still arrive.
    if (!task) return;
    if (reply.type === "progress")
      return task.grace ? undefined : task.onProgress?.(reply.finding, reply.done);
    if (reply.type === "failed") task.reject(new Error(reply.message));
    if (reply.type === "done" && !task.grace) {
      if (task.name === "hint") this.memory = reply.memory;
      task.resolve(reply.output);
    }
    clearTimeout(task.grace);
    this.threads.set(thread, null);
    this.dispatch();
  }

  private cancel(task: Task): void {
    task.reject(new DOMException("The search was cancelled", "AbortError"));
    this.waiting.delete(task);
    const thread = this.threadOf(task);
    if (!thread) return;
    task.grace = setTimeout(() => this.replace(thread), GRACE_MS);
    thread.post({ name: "cancel" });
  }

  private replace(thread: Thread): void {
    this.remove(thread);
    try {
      this.addThread();
    } catch {
      // The next job tries again, and has somebody to tell.
    }
    this.dispatch();
  }

  private remove(thread: Thread): void {
    clearTimeout(this.threads.get(thread)?.grace);
    if (this.threads.delete(thread)) thread.stop();
  }
}
