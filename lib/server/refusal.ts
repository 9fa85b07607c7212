import { type Fault, refused } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/problems";
import { PROBLEMS } from "@/lib/messages/problems";

interface Extras {
  /** More members for the problem document. */
  readonly fields?: Readonly<Record<string, unknown>>;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Thrown anywhere under a route, it becomes a problem document. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly fault: Fault | undefined;

  /** `cause` is a fault if a player can meet it, and a sentence if only a host or a program can. */
  constructor(
    readonly status: number,
    readonly code: string,
    cause: Fault | string,
    readonly extras: Extras = {},
  ) {
    super(typeof cause === "string" ? cause : refused(cause, ...PROBLEMS).error);
    this.fault = typeof cause === "string" ? undefined : cause;
  }
}

/** By name, since each bundle has its own copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

export function unavailable(cause: Fault = t.phrase("no-database")): Refusal {
  return new Refusal(503, "unavailable", t.phrase("unavailable", { cause }), {
    headers: { "Retry-After": "5" },
  });
}
