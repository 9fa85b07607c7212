import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LeagueScreen } from "@/components/friends/LeagueScreen";

export const metadata: Metadata = { title: "Leagues" };

export default function LeaguePage(): ReactNode {
  return <LeagueScreen />;
}
