import { type ReactNode, useMemo, useState } from "react";
import { Banner } from "@/components/play/Banner";
import { PlayArea } from "@/components/play/PlayArea";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import type { Race } from "@/lib/api/race";
import type { RaceSession, RaceState } from "@/lib/client/race/raceSession";
import { cardsHome } from "@/lib/engine/position";
import type { Game } from "@/lib/game/game";
import { t } from "@/lib/messages/en/races";
import { RaceStandings, RaceStrip } from "./RaceStandings";

interface RaceTableProps {
  session: RaceSession;
  state: RaceState;
  game: Game;
}

/** A racer's game, and the standings once it is finished. */
export function RaceTable({ session, state, game }: RaceTableProps): ReactNode {
  const { race, problem, delayed, refusal } = state;
  const { id, startedAt } = game.log;
  const { status } = game.state;
  const clock = useMemo(
    () => ({ read: () => Math.max(0, session.now() - Date.parse(startedAt)) }),
    [session, startedAt],
  );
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
        game={game}
        clock={clock}
        onChange={session.play}
        onCelebrated={() => setCelebrated(true)}
        title={t("title")}
        subtitle={isOffline ? t("offline") : t("level", game.log.rules)}
        strip={racers && !showStandings && <RaceStrip racers={racers} ownId={id} />}
        commands={{ games: () => location.assign("/race") }}
        banner={
          status === "playing" &&
          refusal && (
            <Banner key={refusal} title={t("game-replaced")} detail={refusal}>
              {null}
            </Banner>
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
        <Dialog title={headline(race, id)} onClose={() => setDismissed(true)}>
          {isOffline && (
            <Notice tone="warning" className="mb-3">
              {t("finish-offline")}
            </Notice>
          )}
          {race && <RaceStandings race={race} ownId={id} now={session.now} />}
        </Dialog>
      )}
    </>
  );
}

function headline(race: Race | null, ownId: string): string {
  const own = race?.racers.find(({ id }) => id === ownId);
  switch (own?.status) {
    case "won":
      return t("won", { place: own.place });
    case "gave-up":
      return t("gave-up");
    case "out-of-time":
      return t("out-of-time");
    default:
      return t("sending");
  }
}
