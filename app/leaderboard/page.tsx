import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LeaderboardScreen } from "@/components/leaderboard/LeaderboardScreen";
import { Page } from "@/components/site/Page";

export const metadata: Metadata = { title: "Leaderboard" };

export default function LeaderboardPage(): ReactNode {
  return (
    <Page title="Leaderboard" place="/leaderboard">
      <LeaderboardScreen />
    </Page>
  );
}
