import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import * as z from "zod/mini";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { MAX_RACERS, MIN_RACERS, type Race, raceSchema, seatSchema } from "@/lib/api/race";
import { EntryForm } from "./EntryForm";
import { ErrorNotice } from "./ErrorNotice";
import { Invitation } from "./Invitation";
import { PlayerName } from "./PlayerName";
import { RaceRules } from "./RaceRules";
import { useRequest } from "./useRequest";

interface RaceLobbyProps {
  race: Race;
  ownId: string | null;
  onSeatChanged: () => Promise<void>;
}

export function RaceLobby({ race, ownId, onSeatChanged }: RaceLobbyProps): ReactNode {
  const { error, send } = useRequest();
  const { code, racers } = race;
  const url = `/api/races/${code}` as const;
  const isReady = racers.length >= MIN_RACERS;
  // The countdown comes by the stream, to all at once.
  const start = (): void => void send(`POST ${url}/start`, raceSchema, () => undefined);
  const leave = (): void => void send(`DELETE ${url}/me`, z.null(), () => location.assign("/race"));

  return (
    <>
      <Panel title={`Players: ${racers.length} of ${MAX_RACERS}`}>
        <ul aria-live="polite" className="mb-4 flex flex-wrap gap-2">
          {racers.map(({ id, name, home }) => (
            <li
              key={id}
              data-racer={name}
              data-home={home}
              className="flex min-h-10 items-center gap-2 rounded-full bg-accent-soft pr-4 pl-3"
            >
              <UserRound aria-hidden className="size-5 shrink-0 text-accent" />
              <PlayerName name={name} you={id === ownId} />
            </li>
          ))}
        </ul>
        {ownId ? (
          <div className="flex flex-col gap-3">
            <p role="status" className="text-muted">
              {isReady
                ? "Any player can start the race once everybody is here."
                : "Waiting for somebody to join. Send them the link below."}
            </p>
            <ErrorNotice error={error} />
            <div className="flex gap-3">
              <Button variant="primary" disabled={!isReady} className="max-sm:grow" onClick={start}>
                Start race
              </Button>
              <Button variant="quiet" onClick={leave}>
                Leave
              </Button>
            </div>
          </div>
        ) : racers.length < MAX_RACERS ? (
          <EntryForm
            action="Join race"
            error={error}
            onSubmit={() => send(`PUT ${url}/me`, seatSchema, onSeatChanged)}
          />
        ) : (
          <Notice>This race is full. Stay here to watch it.</Notice>
        )}
      </Panel>
      {ownId && (
        <Invitation path={`/race/${code}`}>
          Anybody with this link can join until the race starts, and watch after that.
        </Invitation>
      )}
      <RaceRules />
    </>
  );
}
