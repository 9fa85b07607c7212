interface Extras {
  /** More members for the problem document. */
  readonly fields?: Readonly<Record<string, unknown>>;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Thrown anywhere under a route, it becomes a problem document. Its message is for the player. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly extras: Extras = {},
  ) {
    super(message);
  }
}

/** By name, since each bundle has its own copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

export function unavailable(cause = "The server cannot reach its database."): Refusal {
  return new Refusal(503, "unavailable", `${cause} Try again in a moment.`, {
    headers: { "Retry-After": "5" },
  });
}
