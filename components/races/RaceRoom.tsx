import { type ReactNode, useEffect, useState } from "react";
import { Unavailable } from "@/components/rooms/entrance";
import { Page } from "@/components/site/Page";
import { useStore } from "@/components/site/useStore";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { isTemporary } from "@/lib/client/network/http";
import { createRaceSession, UNKNOWN_RACE } from "@/lib/client/race/raceSession";
import { t } from "@/lib/messages/en/races";
import { Countdown, RaceLobby } from "./RaceLobby";
import { RaceStandings } from "./RaceStandings";
import { RaceTable } from "./RaceTable";

/** One race, from its lobby to its standings, for a racer or a watcher. */
export function RaceRoom({ code }: { code: string }): ReactNode {
  const [session] = useState(() => createRaceSession(code));
  useEffect(() => session.open(), [session]);
  const state = useStore(session.state, UNKNOWN_RACE);
  const { race, seat, game, problem } = state;

  if (game) return <RaceTable key={game.log.id} {...{ session, state, game }} />;
  if (!race || seat === undefined || (problem && !isTemporary(problem))) {
    return <Unavailable room="race" problem={problem} />;
  }
  const ownId = race.racers.find(({ id }) => id === seat?.id)?.id ?? null;
  if (race.phase === "countdown" || (ownId && race.phase === "running")) {
    return <Countdown race={race} now={session.now} watching={!ownId} />;
  }
  return (
    <Page title={t("heading", { phase: race.phase })} lead={t("level", race.rules)} place="/race">
      {problem && <Notice tone="warning">{t("reconnecting")}</Notice>}
      {race.phase === "lobby" ? (
        <RaceLobby race={race} ownId={ownId} onJoined={session.reloadSeat} />
      ) : (
        <>
          {race.phase === "running" && <Notice>{t("watching")}</Notice>}
          <Panel title={t("standings")}>
            <RaceStandings race={race} ownId={ownId} now={session.now} />
          </Panel>
        </>
      )}
    </Page>
  );
}
