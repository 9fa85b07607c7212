import type { ReactNode } from "react";
import { ProblemNotice, useRequest } from "@/components/rooms/entrance";
import { Place, PlayerName } from "@/components/rooms/lists";
import { ButtonLink } from "@/components/ui/Button";
import type { Race, Racer } from "@/lib/api/race";
import { t } from "@/lib/messages/en/races";
import { formatClock } from "@/lib/messages/format";
import { EndButton, RematchButton } from "./hosting";
import { FEW_RACERS, progressText } from "./progress";
import { useSecondsUntil } from "./useSecondsUntil";

interface RaceStandingsProps {
  race: Race;
  /** Null for a watcher. */
  ownId: string | null;
  isHost: boolean;
  now: () => number;
}

export function RaceStandings(props: RaceStandingsProps): ReactNode {
  const { race, ownId } = props;
  const isOver = race.phase === "over";
  const list = (
    <ol key="list">
      {race.racers
        .toSorted((a, b) => a.place - b.place)
        .map((racer) => (
          <Standing key={racer.id} racer={racer} you={racer.id === ownId} isOver={isOver} />
        ))}
    </ol>
  );
  const next = <WhatNext key="next" {...props} />;
  // A long list would put the buttons out of sight.
  const parts = race.racers.length > FEW_RACERS ? [next, list] : [list, next];
  return <div className="flex flex-col gap-3">{parts}</div>;
}

function WhatNext({ race, ownId, isHost, now }: RaceStandingsProps): ReactNode {
  const { problem, send } = useRequest();
  const isOver = race.phase === "over";

  function mainAction(): ReactNode {
    if (isHost && !isOver) return <EndButton race={race} send={send} />;
    if (isHost || (ownId && (!race.host || race.rematch))) {
      return <RematchButton variant="primary" race={race} send={send} />;
    }
    return race.rematch ? (
      <ButtonLink variant="primary" href={`/race/${race.rematch}`}>
        {t("go-to-rematch")}
      </ButtonLink>
    ) : (
      !ownId && <ButtonLink href="/race">{t("start-own")}</ButtonLink>
    );
  }

  return (
    <>
      {!isOver && <TimeLeft until={race.endsAt!} now={now} />}
      <p role="status" className="text-sm font-semibold text-accent empty:-mt-3">
        {race.rematch && t("rematch-called")}
      </p>
      <ProblemNotice problem={problem} />
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        {ownId && <ButtonLink href={`/replay/${ownId}?review`}>{t("review")}</ButtonLink>}
        {mainAction()}
      </div>
    </>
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
      <Place place={racer.status === "won" ? racer.place : null} />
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
        <ButtonLink variant="quiet" href={`/replay/${id}`} aria-label={t("replay-of", { name })}>
          {t("replay")}
        </ButtonLink>
      )}
    </li>
  );
}

function TimeLeft({ until, now }: { until: string; now: () => number }): ReactNode {
  const time = formatClock(1000 * useSecondsUntil(until, now));
  return <p className="text-sm text-muted tabular-nums">{t("time-left", { time })}</p>;
}
