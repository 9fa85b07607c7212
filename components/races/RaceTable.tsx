import { type ReactNode, useState } from "react";
import { Banner } from "@/components/play/notices";
import { PlayArea } from "@/components/play/PlayArea";
import { usePainted } from "@/components/play/useSession";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Panel";
import { isFinishInTime, type Race, RACE_LIMIT_MS } from "@/lib/api/race";
import { problemText } from "@/lib/client/network/problemText";
import type { RaceState } from "@/lib/client/race/raceClient";
import { cardsHome } from "@/lib/engine/position";
import { conclusionOf } from "@/lib/game/conclusion";
import type { Game } from "@/lib/game/game";
import { t } from "@/lib/messages/en/races";
import type { GameSession } from "@/lib/session/session";
import { RaceStandings } from "./RaceStandings";
import { RaceStrip } from "./RaceStrip";

interface RaceTableProps {
  session: GameSession;
  state: RaceState;
  isHost: boolean;
  /** The server's time. */
  now: () => number;
}

/** A racer's game, and the standings once it is finished. */
export function RaceTable({ session, state, isHost, now }: RaceTableProps): ReactNode {
  const painted = usePainted(session);
  const { game } = painted;
  const { race, problem, delayed, refusal } = state;
  const { id } = game.log;
  const { status } = game.state;
  const [celebrated, setCelebrated] = useState(status === "won");
  const [dismissed, setDismissed] = useState(false);
  const showStandings = !dismissed && (status === "ended" || (status === "won" && celebrated));
  const isOffline = problem !== null || delayed;

  // The player's own figures come from the table, which is ahead of the server.
  const figures = { home: cardsHome(game.state.position), moves: game.state.moves };
  const racers = race?.racers.map((each) => (each.id === id ? { ...each, ...figures } : each));

  return (
    <>
      <PlayArea
        {...{ session, painted }}
        onCelebrated={() => setCelebrated(true)}
        title={t("title")}
        subtitle={isOffline ? t("offline") : t("level", game.log.rules)}
        strip={racers && !showStandings && <RaceStrip racers={racers} ownId={id} />}
        commands={() => ({ games: () => location.assign("/race") })}
        banner={
          status === "playing" &&
          refusal && (
            <Banner key={refusal.code} title={t("game-replaced")} detail={problemText(refusal)} />
          )
        }
        actions={
          status !== "playing" && (
            <Button variant="gold" onClick={() => (setDismissed(false), setCelebrated(true))}>
              {t("standings")}
            </Button>
          )
        }
      />
      {showStandings && (
        <Dialog sudden title={headline(race, game)} onClose={() => setDismissed(true)}>
          {isOffline && isFinishInTime(game.state) && (
            <Notice tone="warning" className="mb-3">
              {t("finish-offline")}
            </Notice>
          )}
          {refusal?.code === "race-over" && (
            <Notice tone="warning" className="mb-3">
              {t("moves-too-late")}
            </Notice>
          )}
          {race && <RaceStandings race={race} ownId={id} isHost={isHost} now={now} />}
        </Dialog>
      )}
    </>
  );
}

function headline(race: Race | null, { log, state }: Game): string {
  if (conclusionOf(state) === "out-of-time") return stoppage(race);
  const own = race?.racers.find(({ id }) => id === log.id);
  switch (own?.status) {
    case "won":
      return t("won", { place: own.place });
    case "gave-up":
      return t("gave-up");
    case "out-of-time":
      return stoppage(race);
    default:
      return t("sending");
  }
}

function stoppage(race: Race | null): string {
  const wasCutShort = race && Date.parse(race.endsAt!) - Date.parse(race.startsAt!) < RACE_LIMIT_MS;
  return t(wasCutShort ? "host-ended" : "out-of-time");
}
