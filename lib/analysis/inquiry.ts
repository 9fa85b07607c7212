/** Each deeper search has this many times the budget. */
export const DEEPER = 4;
const REDRAW_MS = 150;

export interface Question<Answer> {
  /** `effort` scales its budget. */
  readonly search: (effort: number, signal: AbortSignal) => Promise<unknown>;
  /** The best answer so far: the same object, until there is a better one. */
  readonly answer: () => Answer;
  /** For a search that improves its answer as it goes: how far it is, from 0 to 1. */
  readonly progress?: () => number;
}

export interface InquiryState<Answer> {
  readonly status: "idle" | "running" | "done" | "cancelled" | "failed";
  /** From 0 to 1. */
  readonly progress: number;
  readonly answer: Answer;
}

/** A long search that a player can start, cancel and deepen. It runs only while it is watched. */
export class Inquiry<Answer> {
  private state: InquiryState<Answer>;
  private effort = 1;
  private running: AbortController | null = null;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly question: Question<Answer>,
    atOnce: boolean,
  ) {
    this.state = { status: atOnce ? "running" : "idle", progress: 0, answer: question.answer() };
  }

  readonly snapshot = (): InquiryState<Answer> => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    this.startOrStop();
    return () => {
      this.listeners.delete(listener);
      this.startOrStop();
    };
  };

  /** After a finished search, searches longer. What is known is kept. */
  readonly start = (): void => {
    if (this.state.status === "done") this.effort *= DEEPER;
    this.update("running");
  };

  readonly cancel = (): void => this.update("cancelled");

  private update(status: InquiryState<Answer>["status"], progress = 0): void {
    this.state = { status, progress, answer: this.question.answer() };
    this.startOrStop();
    for (const listener of this.listeners) listener();
  }

  private startOrStop(): void {
    const wanted = this.state.status === "running" && this.listeners.size > 0;
    if (wanted && !this.running) this.search((this.running = new AbortController()).signal);
    if (wanted) return;
    this.running?.abort();
    this.running = null;
  }

  private search(signal: AbortSignal): void {
    const { search, progress } = this.question;
    if (progress) {
      const timer = setInterval(() => this.update("running", progress()), REDRAW_MS);
      signal.addEventListener("abort", () => clearInterval(timer));
    }
    search(this.effort, signal).then(
      () => signal.aborted || this.update("done"),
      () => signal.aborted || this.update("failed"),
    );
  }
}
