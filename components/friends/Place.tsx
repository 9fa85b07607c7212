import type { ReactNode } from "react";

/** A place in a table. Only the leader's is gold, since a table of friends is short. */
export function Place({ place }: { place: number | null }): ReactNode {
  return (
    <span
      className={`grid h-7 w-fit min-w-7 shrink-0 place-items-center rounded-full font-semibold tabular-nums ${place === 1 ? "bg-gold text-on-gold" : "text-muted"}`}
    >
      {place ?? "–"}
    </span>
  );
}
