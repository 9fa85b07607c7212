// A race for the wall of a room. It shows no card, and no deal's number before the end.
import { Flag, Lock, Maximize, X } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import {
  addressWarning,
  ProblemNotice,
  type Requester,
  Unavailable,
  useRequest,
} from "@/components/rooms/entrance";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Panel";
import { Verbatim } from "@/components/ui/Verbatim";
import { MAX_RACERS, type Race, type Racer } from "@/lib/api/race";
import { type HttpProblem, isTemporary } from "@/lib/client/network/http";
import { createRaceClock, followRace } from "@/lib/client/race/connection";
import { t } from "@/lib/messages/en/races";
import { formatClock, formatNumber } from "@/lib/messages/format";
import { EndButton, RematchButton, RemoveButton, StartButton, useHosting } from "./hosting";
import { HowToJoin, QrCode, ShortCode } from "./joining";
import { byCardsUp, dealText, finishTime, progressText } from "./progress";
import "./projector.css";
import { Countdown } from "./RaceLobby";
import { useFollowRematch } from "./useFollowRematch";
import { useSecondsUntil } from "./useSecondsUntil";

export function Projector({ code }: { code: string }): ReactNode {
  const { race, outage, now } = useRace(code);
  const { problem, send } = useRequest();
  const hostSend = useHosting(race) ? send : null;
  useFollowRematch(race);
  useEffect(keepAwake, []);

  if (!race || (outage && !isTemporary(outage)))
    return <Unavailable room="race" problem={outage} />;
  const { phase, racers } = race;
  if (phase === "countdown") return <Countdown watching race={race} now={now} />;
  const finished = racers.filter(({ status }) => status === "won").length;

  return (
    <main data-phase={phase} className="projector felt">
      {phase === "lobby" && <Door race={race} />}
      <header>
        <h1>
          {phase === "lobby"
            ? t("players", { count: racers.length, most: MAX_RACERS })
            : t("heading", { phase })}
        </h1>
        {phase !== "lobby" && <p>{t("finished-count", { count: finished, all: racers.length })}</p>}
        {phase === "running" && <TimeLeft until={race.endsAt!} now={now} />}
      </header>
      <Field race={race} hostSend={hostSend} />
      <footer>
        <div className="min-w-0 flex-[1_1_14em]">
          {outage && <Notice tone="warning">{t("reconnecting")}</Notice>}
          <ProblemNotice problem={problem} />
          {!outage && !problem && (
            <p className="flex flex-wrap gap-x-[1.5em] text-chalk-dim">
              <span>{dealText(race)}</span>
              {phase !== "lobby" && <span>{t(phase === "over" ? "open-a-game" : "cards-up")}</span>}
            </p>
          )}
        </div>
        {hostSend && <HostControl race={race} send={hostSend} />}
        {document.fullscreenEnabled && (
          <Button
            variant="felt"
            aria-label={t("full-screen")}
            title={t("full-screen")}
            onClick={toggleFullScreen}
          >
            <Maximize aria-hidden />
          </Button>
        )}
        <ButtonLink
          variant="felt"
          aria-label={t("leave-projector")}
          title={t("leave-projector")}
          href={`/race/${code}`}
        >
          <X aria-hidden />
        </ButtonLink>
      </footer>
    </main>
  );
}

/** Unlike a race's client, this opens no game, even for a host who plays. */
function useRace(code: string): {
  race: Race | null;
  outage: HttpProblem | null;
  now: () => number;
} {
  const [clock] = useState(() => createRaceClock());
  const [race, setRace] = useState<Race | null>(null);
  const [outage, setOutage] = useState<HttpProblem | null>(null);
  useEffect(
    () =>
      followRace(code, (news) => {
        setOutage(news.ok ? null : news.error);
        if (!news.ok) return;
        clock.hear(Date.parse(news.value.now));
        setRace(news.value);
      }),
    [code, clock],
  );
  return { race, outage, now: clock.now };
}

function HostControl(props: { race: Race; send: Requester["send"] }): ReactNode {
  if (props.race.phase === "lobby") return <StartButton variant="gold" {...props} />;
  if (props.race.phase === "over") return <RematchButton variant="gold" {...props} />;
  return <EndButton variant="felt" {...props} />;
}

function Door({ race }: { race: Race }): ReactNode {
  return (
    <section className="projector-door">
      {race.locked ? (
        <>
          <Lock aria-hidden className="size-[30cqmin]" />
          <p className="text-[8cqmin] font-semibold">{t("lobby-locked")}</p>
        </>
      ) : (
        <>
          <QrCode code={race.code} className="size-[min(92cqw,58cqh)] rounded-[3cqmin]" />
          <ShortCode race={race} className="text-[min(17cqw,14cqh)] text-gold" />
          <HowToJoin className="text-[min(6cqw,4.5cqh)] leading-tight text-balance" />
          <p className="text-[min(3.5cqw,2.2cqh)] leading-tight text-gold">{addressWarning()}</p>
        </>
      )}
    </section>
  );
}

function TimeLeft({ until, now }: { until: string; now: () => number }): ReactNode {
  return (
    <p role="timer" className="text-gold">
      {formatClock(1000 * useSecondsUntil(until, now))}
    </p>
  );
}

/** Every racer has an equal share of the room, whose size sets the type's. */
function Field({ race, hostSend }: { race: Race; hostSend: Requester["send"] | null }): ReactNode {
  const { phase, racers } = race;
  if (racers.length === 0) return <p className="projector-empty">{t("nobody-yet")}</p>;
  const columns = racers.length <= 10 ? 1 : racers.length <= 24 || phase === "lobby" ? 2 : 3;
  const rows = Math.max(5, Math.ceil(racers.length / columns));
  const order = racers.toSorted(phase === "over" ? (a, b) => a.place - b.place : byCardsUp);
  return (
    <ol aria-label={t("racers")} style={{ "--columns": columns, "--rows": rows } as CSSProperties}>
      {/* While they race, a row keeps its place in the page, so that it can glide on the screen. */}
      {(phase === "over" ? order : racers).map((racer) => {
        const index = order.indexOf(racer);
        const translate = `${100 * Math.floor(index / rows)}% ${100 * (index % rows)}%`;
        return (
          <li key={racer.id} data-racer={racer.name} data-home={racer.home} style={{ translate }}>
            {phase === "lobby" ? (
              <div>
                <Verbatim>{racer.name}</Verbatim>
                {hostSend && (
                  <RemoveButton
                    race={race}
                    racer={racer}
                    send={hostSend}
                    className="-mr-[0.3em] size-[1.2em]"
                  />
                )}
              </div>
            ) : (
              <Runner racer={racer} isOver={phase === "over"} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Runner({ racer, isOver }: { racer: Racer; isOver: boolean }): ReactNode {
  const { id, name, status, home, place, timeMs } = racer;
  const Row = isOver ? "a" : "div";
  return (
    <Row href={isOver ? `/replay/${id}` : undefined} data-status={status}>
      <i style={{ scale: `${home / 52} 1` }} />
      {status === "won" && <b>{formatNumber(place)}</b>}
      {status === "gave-up" && <Flag aria-hidden className="size-[0.8em] shrink-0" />}
      <Verbatim>{name}</Verbatim>
      <span aria-hidden>{timeMs === null ? formatNumber(home) : finishTime(timeMs)}</span>
      <span className="sr-only">: {progressText(racer)}</span>
    </Row>
  );
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => undefined);
}

/** Nobody touches a projector's computer for a whole race. A browser lets go whenever it is hidden. */
function keepAwake(): () => void {
  const ask = (): void => {
    if ("wakeLock" in navigator && !document.hidden)
      navigator.wakeLock.request().catch(() => undefined);
  };
  ask();
  document.addEventListener("visibilitychange", ask);
  return () => document.removeEventListener("visibilitychange", ask);
}
