import { UserRound } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import * as z from "zod/mini";
import { EntryForm, Invitation, ProblemNotice, useRequest } from "@/components/rooms/entrance";
import { PlayerName } from "@/components/rooms/lists";
import { Button } from "@/components/ui/Button";
import { Notice, Panel } from "@/components/ui/Panel";
import { Verbatim } from "@/components/ui/Verbatim";
import {
  type HostView,
  MAX_RACERS,
  MIN_RACERS,
  type Race,
  RACE_LIMIT_MS,
  raceEntrySchema,
} from "@/lib/api/race";
import { playSound } from "@/lib/client/play/sound";
import { t } from "@/lib/messages/en/races";
import { HostPanel, RemoveButton, StartButton } from "./hosting";
import { HowToJoin, QrCode, ShortCode } from "./joining";
import { useSecondsUntil } from "./useSecondsUntil";

interface RaceLobbyProps {
  race: Race;
  ownId: string | null;
  hosting: HostView | null;
  onSeatChanged: () => Promise<void>;
}

export function RaceLobby({ race, ownId, hosting, onSeatChanged }: RaceLobbyProps): ReactNode {
  const { problem, send } = useRequest();
  const [hadSeat, setHadSeat] = useState(false);
  if (ownId && !hadSeat) setHadSeat(true);
  const { code, racers } = race;
  const seat = `/api/races/${code}/me` as const;
  const mayStart = race.host ? hosting !== null : ownId !== null;
  const isFull = racers.length >= MAX_RACERS;
  const join = (): Promise<void> => send(`PUT ${seat}`, raceEntrySchema, onSeatChanged);
  const leave = (): Promise<void> =>
    send(`DELETE ${seat}`, z.null(), hosting ? onSeatChanged : () => location.assign("/race"));

  return (
    <>
      <Panel title={t("players", { count: racers.length, most: MAX_RACERS })}>
        <div className="flex flex-col gap-3">
          {ownId || hosting ? (
            <>
              <p role="status" className="text-muted">
                {waitingText(race, mayStart)}
              </p>
              <ProblemNotice problem={problem} />
              <div className="flex flex-wrap gap-3">
                {mayStart && (
                  <StartButton variant="primary" className="max-sm:grow" race={race} send={send} />
                )}
                {(ownId || !isFull) && (
                  <Button
                    variant={mayStart ? "quiet" : "secondary"}
                    onClick={() => void (ownId ? leave() : join())}
                  >
                    {t(!hosting ? "leave" : ownId ? "only-watch" : "play-too")}
                  </Button>
                )}
              </div>
            </>
          ) : (
            <>
              {hadSeat && <Notice tone="warning">{t("removed")}</Notice>}
              {isFull || race.locked ? (
                <Notice>{t(isFull ? "full" : "locked")}</Notice>
              ) : (
                <EntryForm action={t("join")} problem={problem} onSubmit={join} />
              )}
            </>
          )}
          <ul aria-live="polite" className="flex flex-wrap gap-2 not-empty:mt-1 empty:-mt-3">
            {racers.map((racer) => (
              <li
                key={racer.id}
                data-racer={racer.name}
                data-home={racer.home}
                className="flex min-h-10 items-center gap-2 rounded-full bg-accent-soft pr-4 pl-3"
              >
                <UserRound aria-hidden className="size-5 shrink-0 text-accent" />
                <PlayerName name={racer.name} you={racer.id === ownId} />
                {hosting && racer.id !== ownId && (
                  <RemoveButton
                    {...{ race, racer, send }}
                    className="-mr-4 -ml-2 size-10 text-muted"
                  />
                )}
              </li>
            ))}
          </ul>
        </div>
      </Panel>
      {mayStart && !race.locked && (
        <Invitation path={`/race/${code}`} quickWay={<QuickWay race={race} />}>
          {t("invitation")}
        </Invitation>
      )}
      {hosting && <HostPanel race={race} hosting={hosting} />}
      <RaceRules />
    </>
  );
}

function waitingText({ host, racers }: Race, mayStart: boolean): string {
  const isReady = racers.length >= MIN_RACERS;
  if (!host) return t(isReady ? "ready" : "waiting");
  if (!mayStart) return t("waiting-for-host");
  return isReady ? t("host-ready") : t("host-waiting", { fewest: MIN_RACERS });
}

/** For those who are in the same room. */
function QuickWay({ race }: { race: Race }): ReactNode {
  return (
    <div className="mb-4 flex flex-wrap items-center justify-center gap-x-5 gap-y-2">
      <QrCode code={race.code} className="size-44 rounded-xl border border-line" />
      <div className="min-w-0 flex-1 basis-56 max-sm:text-center">
        <ShortCode race={race} className="text-[min(2.5rem,12vw)]" />
        <HowToJoin className="text-muted" />
      </div>
    </div>
  );
}

export function RaceRules(): ReactNode {
  return (
    <Panel title={t("rules")}>
      <ul className="list-disc space-y-1 pl-5 text-muted">
        <li>{t("rule-deal")}</li>
        <li>{t("rule-win")}</li>
        <li>{t("rule-help")}</li>
        <li>{t("rule-end", { minutes: RACE_LIMIT_MS / 60_000 })}</li>
      </ul>
    </Panel>
  );
}

interface CountdownProps {
  race: Race;
  now: () => number;
  watching: boolean;
}

export function Countdown({ race, now, watching }: CountdownProps): ReactNode {
  const seconds = useSecondsUntil(race.startsAt!, now);
  useEffect(() => playSound("pick"), [seconds]);
  return (
    <main className="felt fixed inset-0 flex flex-col items-center justify-center gap-4 overflow-y-auto p-4 text-center">
      <h1 className="font-display text-3xl font-semibold">
        {t(watching ? "starting" : "get-ready")}
      </h1>
      <p
        role="timer"
        aria-live="assertive"
        className="font-display text-[min(12rem,35dvh)] leading-none font-semibold text-gold"
      >
        {t("countdown", { seconds })}
      </p>
      <ul className="flex min-h-0 max-w-4xl flex-wrap justify-center gap-2 overflow-hidden">
        {race.racers.map(({ id, name, home }) => (
          <li
            key={id}
            data-racer={name}
            data-home={home}
            className="rounded-full bg-black/25 px-3 py-1 font-semibold"
          >
            <Verbatim>{name}</Verbatim>
          </li>
        ))}
      </ul>
      <p className="text-chalk-dim">{t("level", race.rules)}</p>
    </main>
  );
}
