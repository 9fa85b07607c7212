"use client";

import { type ReactNode, useEffect } from "react";
import { endAbandonedRaces } from "@/lib/client/race/raceSaves";
import { RaceHome } from "./RaceHome";
import { RaceRoom } from "./RaceRoom";
import { Unavailable } from "./Unavailable";
import { useLinkCode } from "./useLinkCode";

export function RaceScreen(): ReactNode {
  const code = useLinkCode();
  useEffect(() => void endAbandonedRaces(), []);
  if (code === null) return <Unavailable kind="race" problem={null} />;
  return code ? <RaceRoom code={code} /> : <RaceHome />;
}
