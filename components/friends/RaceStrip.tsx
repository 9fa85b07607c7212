import { Check, Flag } from "lucide-react";
import type { ReactNode } from "react";
import type { Racer } from "@/lib/api/race";
import { progressText } from "./friendsText";

/** More than these take two rows of one line each. */
const ONE_ROW = 4;

/** Everybody's progress, in the height of the status bar. Nobody changes place, to keep it calm. */
export function RaceStrip({ racers, ownId }: { racers: Racer[]; ownId: string }): ReactNode {
  const tight = racers.length > ONE_ROW;
  const columns = tight ? Math.ceil(racers.length / 2) : racers.length;
  const finishers = racers.filter(({ id, status }) => id !== ownId && status === "won");
  return (
    <>
      <ul
        aria-label="Racers"
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
        className={`grid h-10 auto-rows-fr gap-0.5 text-[0.6875rem] leading-tight tabular-nums squat:h-7.5 ${tight ? "" : "lg:text-sm/[1.15]"}`}
      >
        {racers.map((racer) => (
          <Lane key={racer.id} racer={racer} you={racer.id === ownId} tight={tight} />
        ))}
      </ul>
      <p aria-live="polite" className="sr-only">
        {finishers.map(({ id, name }) => (
          <span key={id}>{name} has finished. </span>
        ))}
      </p>
    </>
  );
}

function Lane({ racer, you, tight }: { racer: Racer; you: boolean; tight: boolean }): ReactNode {
  const { name, status, home, moves } = racer;
  const Mark = status === "won" ? Check : status === "playing" ? null : Flag;
  return (
    <li
      data-racer={name}
      data-home={home}
      title={`${name}: ${progressText(racer)}`}
      className={`@container relative flex overflow-hidden rounded-md bg-black/30 px-1 pb-0.5 ${tight ? "items-center gap-1" : "flex-col justify-center sm:px-2"} ${you ? "text-gold" : ""}`}
    >
      <span className="flex min-w-0 items-center gap-0.5 font-semibold">
        {Mark && <Mark aria-hidden className="size-3 shrink-0" />}
        <bdi className="truncate">{you ? "You" : name}</bdi>
      </span>
      <span className="sr-only">: {progressText(racer)}</span>
      <span aria-hidden className={tight ? "ml-auto shrink-0" : "truncate"}>
        <b>{home}</b>
        {tight ? `·${moves}` : ` up · ${moves}`}
        {!tight && <span className="@max-[5.75rem]:hidden"> {moves === 1 ? "move" : "moves"}</span>}
      </span>
      <span
        style={{ scale: `${home / 52} 1` }}
        className="absolute inset-x-0 bottom-0 h-0.75 origin-left bg-gold motion-safe:transition-[scale]"
      />
    </li>
  );
}
