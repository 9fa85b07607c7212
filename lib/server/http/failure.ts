import { isDatabaseReachable } from "@/lib/server/db/client";
import { isForeignKeyViolation, isOutage } from "@/lib/server/db/errors";
import { Refusal, isRefusal } from "@/lib/server/refusal";

const CHECK_EVERY_MS = 1000;

export function unavailable(cause = "The server cannot reach its database."): Refusal {
  return new Refusal(503, "unavailable", `${cause} Try again in a moment.`, {
    headers: { "Retry-After": "5" },
  });
}

export function refusalFor(error: unknown): Refusal {
  if (isRefusal(error)) return error;
  if (isOutage(error)) return unavailable();
  // A row that the request had just read was deleted under it, as when two players merge.
  if (isForeignKeyViolation(error)) return unavailable("Something changed during this request.");
  return new Refusal(500, "server-error", "Something went wrong on the server.");
}

/** A database that hangs gives no error, so slow work is given up once its heartbeat stops. */
export function unlessDatabaseHangs<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const watch = setInterval(() => {
      void isDatabaseReachable().then((reachable) => {
        if (reachable) return;
        clearInterval(watch);
        reject(unavailable());
      });
    }, CHECK_EVERY_MS);
    void work.then(resolve, reject).finally(() => clearInterval(watch));
  });
}
