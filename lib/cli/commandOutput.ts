const FLUSH_EVERY_MS = 100;

/** Prints the results of long work in batches, with progress on a terminal's standard error. */
export class Output {
  private pending = "";
  private done = 0;
  private readonly startedAt = performance.now();
  private flushedAt = this.startedAt;

  constructor(private readonly total: number) {}

  /** Adds the text of one finished item. Await what it returns, so that a slow reader is heard. */
  add(text: string): Promise<void> | undefined {
    this.pending += `${text}\n`;
    this.done++;
    const isDue = this.done === this.total || performance.now() - this.flushedAt >= FLUSH_EVERY_MS;
    return isDue ? this.flush() : undefined;
  }

  private async flush(): Promise<void> {
    this.showProgress("");
    const text = this.pending;
    this.pending = "";
    await new Promise((resolve) => process.stdout.write(text, () => setImmediate(resolve)));
    this.flushedAt = performance.now();
    if (this.done === this.total) return;
    const secondsLeft = ((this.flushedAt - this.startedAt) / 1000) * (this.total / this.done - 1);
    this.showProgress(`${this.done} of ${this.total}, about ${Math.ceil(secondsLeft)} s left`);
  }

  private showProgress(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  }
}
