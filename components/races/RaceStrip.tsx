import { Check, Flag } from "lucide-react";
import type { ReactNode } from "react";
import { rich } from "@/components/ui/rich";
import { quoting, Verbatim } from "@/components/ui/Verbatim";
import type { Racer } from "@/lib/api/race";
import { t } from "@/lib/messages/en/races";
import { byCardsUp, FEW_RACERS, progressText } from "./progress";

/** More than these take two rows of one line each. */
const ONE_ROW = 4;

interface StripProps {
  racers: Racer[];
  ownId: string;
}

/** Everybody's progress, in the height of the status bar. Nobody changes place, to keep it calm. */
export function RaceStrip({ racers, ownId }: StripProps): ReactNode {
  const Shape = racers.length > FEW_RACERS ? Crowd : Lanes;
  // Forty announcements would drown out the game's own.
  const finishers = racers.filter(
    ({ id, status, place }) => id !== ownId && status === "won" && place <= FEW_RACERS,
  );
  return (
    <>
      <Shape racers={racers} ownId={ownId} />
      <p aria-live="polite" className="sr-only">
        {finishers.map(({ id, name }) => (
          <span key={id}>{quoting(t.phrase("racer-finished", { name }), t)} </span>
        ))}
      </p>
    </>
  );
}

/** The player's place, the best of their rivals, and a bar for everybody. */
function Crowd({ racers, ownId }: StripProps): ReactNode {
  const own = racers.find(({ id }) => id === ownId);
  const place = 1 + racers.filter((racer) => own && byCardsUp(racer, own) < 0).length;
  const rival = racers.filter((racer) => racer !== own).toSorted(byCardsUp)[0]!;
  return (
    <div className="flex h-full gap-0.5 text-[0.6875em] leading-tight tabular-nums lg:text-sm/[1.15]">
      <div className="flex w-[11.5em] max-w-1/2 flex-col justify-center rounded-md bg-black/30 px-1.5">
        <p className="truncate font-semibold text-gold">
          {t("own-place", { place, count: racers.length })}
        </p>
        <p className="flex justify-between gap-1">
          <Verbatim className="truncate">{rival.name}</Verbatim>{" "}
          <span className="shrink-0">{t("up", { home: rival.home })}</span>
        </p>
      </div>
      <ul
        aria-label={t("racers")}
        className="flex min-w-0 flex-1 gap-px rounded-md bg-black/30 p-1"
      >
        {racers.map((racer) => {
          const { id, name, home, status } = racer;
          const words = t("racer-progress", { name, progress: progressText(racer) });
          const colour = racer === own ? "bg-gold" : status === "won" ? "bg-chalk" : "bg-chalk/55";
          return (
            <li
              key={id}
              data-racer={name}
              data-home={home}
              title={words}
              className={`relative ${racer === own ? "flex-2 bg-gold/25" : "flex-1"}`}
            >
              <span className="sr-only">{words}</span>
              <span
                style={{ height: `max(1px, ${home / 0.52}%)` }}
                className={`absolute inset-x-0 bottom-0 ${colour}`}
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Lanes({ racers, ownId }: StripProps): ReactNode {
  const tight = racers.length > ONE_ROW;
  const columns = tight ? Math.ceil(racers.length / 2) : racers.length;
  return (
    <ul
      aria-label={t("racers")}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
      className={`grid h-full auto-rows-fr gap-0.5 text-[0.6875em] leading-tight tabular-nums ${tight ? "" : "lg:text-sm/[1.15]"}`}
    >
      {racers.map((racer) => (
        <Lane key={racer.id} racer={racer} you={racer.id === ownId} tight={tight} />
      ))}
    </ul>
  );
}

function Lane({ racer, you, tight }: { racer: Racer; you: boolean; tight: boolean }): ReactNode {
  const { name, status, home, moves } = racer;
  const Mark = status === "won" ? Check : status === "playing" ? null : Flag;
  return (
    <li
      data-racer={name}
      data-home={home}
      title={t("racer-progress", { name, progress: progressText(racer) })}
      className={`@container relative flex overflow-hidden rounded-md bg-black/30 px-1 pb-0.5 ${tight ? "items-center gap-1" : "flex-col justify-center sm:px-2"} ${you ? "text-gold" : ""}`}
    >
      <span className="flex min-w-0 items-center gap-0.5 font-semibold">
        {Mark && <Mark aria-hidden className="size-3 shrink-0" />}
        <span className="truncate">{you ? t("you") : <Verbatim>{name}</Verbatim>}</span>
      </span>
      <span className="sr-only">: {progressText(racer)}</span>
      <span aria-hidden className={tight ? "ml-auto shrink-0" : "truncate"}>
        {rich(t, tight ? "tight-lane" : "lane", {
          home,
          moves,
          b: (text) => <b>{text}</b>,
          unit: (text: ReactNode) => <span className="@max-[5.75rem]:hidden">{text}</span>,
        })}
      </span>
      <span
        style={{ scale: `${home / 52} 1` }}
        className="absolute inset-x-0 bottom-0 h-0.75 origin-left bg-gold motion-safe:transition-[scale]"
      />
    </li>
  );
}
