import { useEffect, useRef } from "react";
import type { Race } from "@/lib/api/race";

/** Moves on to a rematch that is called while the page is open. An old race's page stays put. */
export function useFollowRematch(race: Race | null): void {
  const rematch = race?.rematch;
  const wasUncalled = useRef(false);
  useEffect(() => {
    if (rematch && wasUncalled.current) location.assign(`/race/${rematch}${location.search}`);
    if (rematch !== undefined) wasUncalled.current = rematch === null;
  }, [rematch]);
}
