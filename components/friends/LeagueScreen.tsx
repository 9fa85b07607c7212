"use client";

import type { ReactNode } from "react";
import { LeagueHome } from "./LeagueHome";
import { LeagueRoom } from "./LeagueRoom";
import { Unavailable } from "./Unavailable";
import { useLinkCode } from "./useLinkCode";

export function LeagueScreen(): ReactNode {
  const code = useLinkCode();
  if (code === null) return <Unavailable kind="league" problem={null} />;
  return code ? <LeagueRoom linkCode={code} /> : <LeagueHome />;
}
