"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { Wordmark } from "@/components/site/Wordmark";
import { readGameLink, type Wish } from "@/lib/table/gameLink";
import { BadLink } from "./BadLink";
import { ObstacleDialog } from "./ObstacleDialog";
import { Opening } from "./Opening";
import { SoloGame } from "./SoloGame";
import { useDailies } from "./useDailies";
import { useSitting } from "./useSitting";

let landingLink: ReturnType<typeof readGameLink> | undefined;

/** The page behind /, /deal and /daily: one static shell that reads the address, so it works offline. */
export function GameScreen(): ReactNode {
  const link = useSyncExternalStore(
    () => () => undefined,
    () => (landingLink ??= readGameLink(new URL(location.href))),
    () => undefined,
  );
  if (!link) return <Splash />;
  return link.ok ? <Games first={link.value} /> : <BadLink reason={link.error} />;
}

function Games({ first }: { first: Wish }): ReactNode {
  const seat = useSitting(first);
  const { sitting, obstacle } = seat;
  const log = sitting?.game.log;
  const dailies = useDailies(`${log?.id} ${log?.actions.length === 0}`);
  return (
    <>
      {sitting ? (
        <SoloGame key={log?.id} sitting={sitting} seat={seat} dailies={dailies ?? []} />
      ) : seat.waiting ? (
        <Splash />
      ) : (
        <Opening dailies={dailies} go={seat.go} />
      )}
      {obstacle && (
        <ObstacleDialog obstacle={obstacle} go={seat.go} onClose={seat.dismissObstacle} />
      )}
    </>
  );
}

function Splash(): ReactNode {
  return (
    <main className="felt fixed inset-0 grid place-content-center gap-3 text-center">
      <h1 className="splash text-5xl">
        <Wordmark />
      </h1>
      <noscript>Faceup needs JavaScript to deal the cards.</noscript>
    </main>
  );
}
