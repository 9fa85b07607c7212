import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { type Race, type Racer, raceSchema } from "@/lib/api/race";
import { formatClock } from "@/lib/game/wording";
import { ErrorNotice } from "./ErrorNotice";
import { progressText } from "./friendsText";
import { Place } from "./Place";
import { PlayerName } from "./PlayerName";
import { useRequest } from "./useRequest";
import { useSecondsUntil } from "./useSecondsUntil";

interface RaceStandingsProps {
  race: Race;
  /** Null for a watcher. */
  ownId: string | null;
  now: () => number;
}

export function RaceStandings({ race, ownId, now }: RaceStandingsProps): ReactNode {
  const { error, send } = useRequest();
  const isOver = race.phase === "over";
  const visit = ({ code }: Race): void => location.assign(`/race/${code}`);
  const rematch = (): void => void send(`POST /api/races/${race.code}/rematch`, raceSchema, visit);
  return (
    <div className="flex flex-col gap-3">
      <ol>
        {race.racers
          .toSorted((a, b) => a.place - b.place)
          .map((racer) => (
            <Standing key={racer.id} racer={racer} you={racer.id === ownId} isOver={isOver} />
          ))}
      </ol>
      {!isOver && <TimeLeft until={race.endsAt!} now={now} />}
      <p role="status" className="text-sm font-semibold text-accent empty:-mt-3">
        {race.rematch && "A rematch has been called."}
      </p>
      <ErrorNotice error={error} />
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        {ownId && <ButtonLink href={`/replay/${ownId}?review`}>Review</ButtonLink>}
        {ownId ? (
          <Button variant="primary" onClick={rematch}>
            Rematch
          </Button>
        ) : race.rematch ? (
          <ButtonLink variant="primary" href={`/race/${race.rematch}`}>
            Go to the rematch
          </ButtonLink>
        ) : (
          <ButtonLink href="/race">Start your own race</ButtonLink>
        )}
      </div>
    </div>
  );
}

function Standing(props: { racer: Racer; you: boolean; isOver: boolean }): ReactNode {
  const { racer, you, isOver } = props;
  const { id, name, home } = racer;
  return (
    <li
      data-racer={name}
      data-home={home}
      className="flex items-center gap-3 border-t border-line py-2"
    >
      <Place place={racer.place} />
      <div className="min-w-0 flex-1">
        <PlayerName name={name} you={you} />
        <p className="text-sm text-muted tabular-nums">{progressText(racer)}</p>
        {!isOver && (
          <div className="mt-1 h-2 overflow-hidden rounded-full bg-sunken">
            <div
              style={{ scale: `${home / 52} 1` }}
              className="h-full origin-left bg-accent motion-safe:transition-[scale]"
            />
          </div>
        )}
      </div>
      {isOver && (
        <ButtonLink variant="quiet" href={`/replay/${id}`} aria-label={`Replay: ${name}`}>
          Replay
        </ButtonLink>
      )}
    </li>
  );
}

function TimeLeft({ until, now }: { until: string; now: () => number }): ReactNode {
  return (
    <p className="text-sm text-muted tabular-nums">
      The race ends when everybody has finished, or in{" "}
      {formatClock(1000 * useSecondsUntil(until, now))}. Replays open then.
    </p>
  );
}
