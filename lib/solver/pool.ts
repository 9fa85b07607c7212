import type { HintMemory } from "./hint";
import type { JobInput, JobName, JobOutput } from "./jobs";
import type { Finding } from "./review";
import type { JobReply, JobRequest } from "./serve";

export interface RunOptions {
  readonly signal?: AbortSignal;
  /** Only a review reports progress. */
  readonly onProgress?: (finding: Finding) => void;
}

/** A Web Worker or a worker thread. */
export interface Thread {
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
  readonly resolve: (output: JobOutput<JobName>) => void;
  readonly reject: (error: Error) => void;
}

interface Seat {
  thread?: Thread;
  task?: Task;
}

/** Runs jobs in order on a few threads, each started when it is first needed. */
export class Pool {
  private readonly seats: Seat[];
  private waiting: Task[] = [];
  /** Kept on this side, so that hints stay on their line when a thread is replaced. */
  private memory: HintMemory = {};

  constructor(
    private readonly startThread: StartThread,
    size: number,
  ) {
    this.seats = Array.from({ length: size }, () => ({}));
  }

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    { signal, onProgress }: RunOptions = {},
  ): Promise<JobOutput<Name>> {
    let abort = (): void => {};
    return new Promise<JobOutput<Name>>((resolve, reject) => {
      const task: Task = { name, input, onProgress, resolve, reject };
      abort = () => this.cancel(task);
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort);
      this.waiting.push(task);
      this.dispatch();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  private dispatch(): void {
    const seat = this.seats.find(({ task }) => !task);
    const task = seat && this.waiting.shift();
    if (!task) return;
    seat.task = task;
    try {
      seat.thread ??= this.staff(seat);
      seat.thread.post({ name: task.name, input: task.input, memory: this.memory });
    } catch (error) {
      this.dismiss(seat, new Error("The solver could not start", { cause: error }));
    }
  }

  private staff(seat: Seat): Thread {
    // A stopped thread's last words may still arrive, when its seat has another job.
    const thread: Thread = this.startThread(
      (reply) => {
        if (seat.thread === thread) this.receive(seat, reply);
      },
      (cause) => {
        if (seat.thread === thread) this.dismiss(seat, new Error(`The solver stopped: ${cause}`));
      },
    );
    return thread;
  }

  private receive(seat: Seat, reply: JobReply): void {
    const task = seat.task!;
    if (reply.type === "progress") return task.onProgress?.(reply.finding);
    if (reply.type === "failed") task.reject(new Error(reply.message));
    else {
      if (task.name === "hint") this.memory = reply.memory;
      task.resolve(reply.output);
    }
    seat.task = undefined;
    this.dispatch();
  }

  private cancel(task: Task): void {
    const error = new DOMException("The search was cancelled", "AbortError");
    const seat = this.seats.find((seat) => seat.task === task);
    this.waiting = this.waiting.filter((other) => other !== task);
    // A search can only be stopped with its thread. A dead-end check ends sooner than that takes.
    if (seat && task.name !== "deadEnd") this.dismiss(seat, error);
    else task.reject(error);
  }

  private dismiss(seat: Seat, error: Error): void {
    seat.thread?.stop();
    seat.task?.reject(error);
    seat.thread = seat.task = undefined;
    this.dispatch();
  }
}
