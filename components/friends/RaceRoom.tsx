import { type ReactNode, useEffect, useState } from "react";
import { Page } from "@/components/site/Page";
import { useStore } from "@/components/site/useStore";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { isTemporary } from "@/lib/client/network/http";
import { createRaceSession, UNKNOWN_RACE } from "@/lib/client/race/raceSession";
import { Countdown } from "./Countdown";
import { rulesText } from "./friendsText";
import { RaceLobby } from "./RaceLobby";
import { RaceStandings } from "./RaceStandings";
import { RaceTable } from "./RaceTable";
import { Unavailable } from "./Unavailable";

/** One race, from its lobby to its standings, for a racer or a watcher. */
export function RaceRoom({ code }: { code: string }): ReactNode {
  const [session] = useState(() => createRaceSession(code));
  useEffect(() => session.open(), [session]);
  const state = useStore(session.state, UNKNOWN_RACE);
  const { race, seat, game, problem } = state;

  if (game) return <RaceTable key={game.log.id} {...{ session, state, game }} />;
  if (!race || seat === undefined || (problem && !isTemporary(problem))) {
    return <Unavailable kind="race" problem={problem} />;
  }
  const ownId = race.racers.find(({ id }) => id === seat?.id)?.id ?? null;
  if (race.phase === "countdown" || (ownId && race.phase === "running")) {
    return <Countdown race={race} now={session.now} watching={!ownId} />;
  }
  const titles = { lobby: "Race lobby", running: "Race in progress", over: "Race over" };
  return (
    <Page title={titles[race.phase]} lead={rulesText(race)} place="/race">
      {problem && <Notice tone="warning">The connection is lost. Reconnecting…</Notice>}
      {race.phase === "lobby" ? (
        <RaceLobby race={race} ownId={ownId} onSeatChanged={session.reloadSeat} />
      ) : (
        <>
          {race.phase === "running" && (
            <Notice>This race began without you, so you are watching it live.</Notice>
          )}
          <Panel title="Standings">
            <RaceStandings race={race} ownId={ownId} now={session.now} />
          </Panel>
        </>
      )}
    </Page>
  );
}
