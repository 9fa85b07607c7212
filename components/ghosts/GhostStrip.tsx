import { type ReactNode, useEffect, useMemo, useState } from "react";
import { RaceStrip } from "@/components/races/RaceStrip";
import type { Racer } from "@/lib/api/race";
import { cardsHome } from "@/lib/engine/position";
import type { GameLog } from "@/lib/game/log";
import type { GameState } from "@/lib/game/state";
import { gameTimeline, type Stop } from "@/lib/game/timeline";
import { t } from "@/lib/messages/en/ghost";
import { t as races } from "@/lib/messages/en/races";
import type { GameSession } from "@/lib/session/session";
import { isBegun, type Snapshot } from "@/lib/session/snapshot";
import { ghostAt, leadOver } from "@/lib/table/ghost";

const TICK_MS = 100;

export interface GhostStripProps {
  ghost: GameLog;
  session: GameSession;
  painted: Snapshot;
}

/** The player's progress and the ghost's, and who is ahead. It shows none of the ghost's cards. */
export function GhostStrip({ ghost, ...game }: GhostStripProps): ReactNode {
  const stops = useMemo(() => gameTimeline(ghost), [ghost]);
  return stops.ok && <Lanes stops={stops.value} {...game} />;
}

function Lanes({
  stops,
  session,
  painted,
}: Omit<GhostStripProps, "ghost"> & { stops: Stop[] }): ReactNode {
  const own = painted.game.state;
  const begun = isBegun(painted);
  const [rival, setRival] = useState(() => ghostAt(stops, begun ? session.clockMs() : null));
  useEffect(() => {
    if (!begun) return;
    const timer = setInterval(() => setRival(ghostAt(stops, session.clockMs())), TICK_MS);
    return () => clearInterval(timer);
  }, [stops, session, begun]);

  const lead = leadOver(own, rival);
  const side = lead === 0 ? "level" : lead > 0 ? "ahead" : "behind";
  const isOwnFirst = own.status === "won" && rival.status === "won" && own.timeMs <= rival.timeMs;
  const racers = [
    racerOf("own", own, isOwnFirst || lead > 0),
    racerOf("ghost", rival, !isOwnFirst && lead <= 0),
  ];
  return (
    <div className="flex h-full items-center gap-2">
      <div className="h-full min-w-0 flex-1">
        <RaceStrip racers={racers} ownId="own" />
      </div>
      <p
        data-lead={lead}
        className={`line-clamp-2 w-[6.5em] shrink-0 text-center text-[0.8125em] leading-tight font-semibold ${lead > 0 ? "text-gold" : ""}`}
      >
        {begun ? t("lead", { side, cards: Math.abs(lead) }) : t("waits")}
      </p>
    </div>
  );
}

function racerOf(
  id: string,
  { status, position, moves, timeMs }: GameState,
  isFirst: boolean,
): Racer {
  return {
    ...{
      id,
      name: id === "own" ? races("you") : t("ghost"),
      moves,
      home: cardsHome(position),
      place: isFirst ? 1 : 2,
    },
    status: status === "ended" ? "gave-up" : status,
    timeMs: status === "won" ? timeMs : null,
  };
}
