import { Presentation } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Unavailable } from "@/components/rooms/entrance";
import { Page } from "@/components/site/Page";
import { useStore } from "@/components/site/useStore";
import { ButtonLink } from "@/components/ui/Button";
import { Notice, Panel } from "@/components/ui/Panel";
import { quoting } from "@/components/ui/Verbatim";
import { isTemporary } from "@/lib/client/network/http";
import { createRaceClient, UNKNOWN_RACE } from "@/lib/client/race/raceClient";
import { t } from "@/lib/messages/en/races";
import { useHosting } from "./hosting";
import { dealText } from "./progress";
import { Countdown, RaceLobby } from "./RaceLobby";
import { RaceStandings } from "./RaceStandings";
import { RaceTable } from "./RaceTable";
import { useFollowRematch } from "./useFollowRematch";

/** One race, from its lobby to its standings, for a racer, a watcher or its host. */
export function RaceRoom({ code }: { code: string }): ReactNode {
  const [client] = useState(() => createRaceClient(code));
  useEffect(() => client.open(), [client]);
  const state = useStore(client.state, UNKNOWN_RACE);
  const { race, entry, session, problem } = state;
  const hosting = useHosting(race);
  const isHost = Boolean(hosting);
  // A host's rematch has a seat waiting for each racer.
  useFollowRematch(race?.host && entry ? race : null);

  if (session) {
    return <RaceTable key={session.key} {...{ session, state, isHost }} now={client.now} />;
  }
  if (!race || entry === undefined || hosting === undefined || (problem && !isTemporary(problem))) {
    return <Unavailable room="race" problem={problem} />;
  }
  const ownId = race.racers.find(({ id }) => id === entry?.id)?.id ?? null;
  if (race.phase === "countdown" || (ownId && race.phase === "running")) {
    return <Countdown race={race} now={client.now} watching={!ownId} />;
  }
  const lead = (
    <>
      {race.host && <span className="block">{quoting(t.phrase("hosted-by", race.host), t)}</span>}
      {dealText(race)}
    </>
  );
  return (
    <Page title={t("heading", { phase: race.phase })} lead={lead} place="/race">
      {problem && <Notice tone="warning">{t("reconnecting")}</Notice>}
      {(isHost || (!ownId && race.phase !== "lobby")) && (
        <ButtonLink
          href={`/race/${code}?projector`}
          // A racer needs this page for their game.
          target={ownId ? "_blank" : undefined}
          className="sm:self-start"
        >
          <Presentation aria-hidden />
          {t("projector")}
        </ButtonLink>
      )}
      {race.phase === "lobby" ? (
        <RaceLobby {...{ race, ownId, hosting }} onSeatChanged={client.reloadEntry} />
      ) : (
        <>
          {race.phase === "running" && !isHost && <Notice>{t("watching")}</Notice>}
          <Panel title={t("standings")}>
            <RaceStandings {...{ race, ownId, isHost }} now={client.now} />
          </Panel>
        </>
      )}
    </Page>
  );
}
