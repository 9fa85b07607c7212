"use client";

import { lazy, type ReactNode, Suspense, useEffect, useMemo } from "react";
import { onDemand } from "@/components/play/onDemand";
import { useAddress } from "@/components/site/useAddress";
import { useStore } from "@/components/site/useStore";
import { Wordmark } from "@/components/site/Wordmark";
import { caughtUp, syncs } from "@/lib/client/account/signInState";
import { dailies, watchDailies } from "@/lib/client/play/dailies";
import { dismissObstacle, NO_GAME, requestGame, solo } from "@/lib/client/play/solo";
import { t } from "@/lib/messages/en/game";
import { type GameRequest, readGameLink } from "@/lib/table/gameLink";
import { Opening } from "./Opening";
import { SoloGame } from "./SoloGame";

const BadLink = onDemand(async () => (await import("./obstacles")).BadLink);
const ObstacleDialog = onDemand(async () => (await import("./obstacles")).ObstacleDialog);
// Not `onDemand`, which would fetch it for a player with no account too.
const OtherDevices = lazy(() =>
  import("./OtherDevices").then(
    (code) => ({ default: code.OtherDevices }),
    () => ({ default: (): ReactNode => null }),
  ),
);

/** The page behind /, /deal and /daily: one static shell that reads the address, so it works offline. */
export function GameScreen(): ReactNode {
  const address = useAddress();
  const link = useMemo(() => address && readGameLink(address), [address]);
  if (!link) return <Splash />;
  if (link.ok) return <Games first={link.value} />;
  return <BadLink cause={link.error} onClose={() => location.assign("/")} />;
}

export function Games({ first }: { first: GameRequest }): ReactNode {
  useEffect(() => void caughtUp().then(() => requestGame(first)), [first]);
  useEffect(watchDailies, []);
  const state = useStore(solo, NO_GAME);
  const open = useStore(dailies, null);
  const hasAccount = useStore(syncs, false);
  const { session, waiting, obstacle } = state;
  return (
    <>
      {session ? (
        <SoloGame key={session.key} {...state} session={session} dailies={open ?? []} />
      ) : waiting ? (
        <Splash />
      ) : (
        <Opening dailies={open} />
      )}
      <Suspense>
        {hasAccount && session && <OtherDevices key={session.key} session={session} />}
      </Suspense>
      {obstacle && <ObstacleDialog obstacle={obstacle} onClose={dismissObstacle} />}
    </>
  );
}

function Splash(): ReactNode {
  return (
    <main className="felt fixed inset-0 grid place-content-center gap-3 text-center">
      <h1 className="splash text-5xl">
        <Wordmark />
      </h1>
      <noscript>{t("needs-script")}</noscript>
    </main>
  );
}
