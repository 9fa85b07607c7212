import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LeaderboardScreen } from "@/components/leaderboard/LeaderboardScreen";
import { Page } from "@/components/site/Page";
import { t } from "@/lib/messages/en/leaderboard";

export const generateMetadata = (): Metadata => ({ title: t("title") });

export default function LeaderboardPage(): ReactNode {
  return (
    <Page title={t("title")} place="/leaderboard">
      <LeaderboardScreen />
    </Page>
  );
}
