import { setTimeout as sleep } from "node:timers/promises";

interface Waiting<Input, Output> {
  readonly input: Input;
  readonly resolve: (output: Output) => void;
  readonly reject: (error: unknown) => void;
}

/** Lets a group gather. It is far less than a player notices. */
const REST_MS = 50;

/** Few enough that their races' codes fit one notification. */
const MAX_GROUP = 200;

/**
 * Serves calls in groups, one group at a time and in order. A commit or a query costs much the same
 * for one racer as for fifty, so the busier the server, the less each call costs.
 */
export function grouped<Input, Output>(
  serve: (inputs: Input[]) => Promise<Output[]>,
): (input: Input) => Promise<Output> {
  const queue: Waiting<Input, Output>[] = [];
  let serving = false;

  async function serveAll(): Promise<void> {
    serving = true;
    while (queue.length > 0) {
      const group = queue.splice(0, MAX_GROUP);
      await serve(group.map(({ input }) => input)).then(
        (outputs) => group.forEach(({ resolve }, index) => resolve(outputs[index]!)),
        (error: unknown) => group.forEach(({ reject }) => reject(error)),
      );
      await sleep(REST_MS);
    }
    serving = false;
  }

  return (input) =>
    new Promise((resolve, reject) => {
      queue.push({ input, resolve, reject });
      if (!serving) void serveAll();
    });
}
