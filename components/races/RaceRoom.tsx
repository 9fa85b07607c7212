import { type ReactNode, useEffect, useState } from "react";
import { Unavailable } from "@/components/rooms/entrance";
import { Page } from "@/components/site/Page";
import { useStore } from "@/components/site/useStore";
import { Notice, Panel } from "@/components/ui/Panel";
import { isTemporary } from "@/lib/client/network/http";
import { createRaceClient, UNKNOWN_RACE } from "@/lib/client/race/raceClient";
import { t } from "@/lib/messages/en/races";
import { Countdown, RaceLobby } from "./RaceLobby";
import { RaceStandings } from "./RaceStandings";
import { RaceTable } from "./RaceTable";

/** One race, from its lobby to its standings, for a racer or a watcher. */
export function RaceRoom({ code }: { code: string }): ReactNode {
  const [client] = useState(() => createRaceClient(code));
  useEffect(() => client.open(), [client]);
  const state = useStore(client.state, UNKNOWN_RACE);
  const { race, entry, session, problem } = state;

  if (session) return <RaceTable key={session.key} {...{ session, state }} now={client.now} />;
  if (!race || entry === undefined || (problem && !isTemporary(problem))) {
    return <Unavailable room="race" problem={problem} />;
  }
  const ownId = race.racers.find(({ id }) => id === entry?.id)?.id ?? null;
  if (race.phase === "countdown" || (ownId && race.phase === "running")) {
    return <Countdown race={race} now={client.now} watching={!ownId} />;
  }
  return (
    <Page title={t("heading", { phase: race.phase })} lead={t("level", race.rules)} place="/race">
      {problem && <Notice tone="warning">{t("reconnecting")}</Notice>}
      {race.phase === "lobby" ? (
        <RaceLobby race={race} ownId={ownId} onJoined={client.reloadEntry} />
      ) : (
        <>
          {race.phase === "running" && <Notice>{t("watching")}</Notice>}
          <Panel title={t("standings")}>
            <RaceStandings race={race} ownId={ownId} now={client.now} />
          </Panel>
        </>
      )}
    </Page>
  );
}
