import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Page } from "@/components/site/Page";
import { StatsScreen } from "@/components/stats/StatsScreen";

export const metadata: Metadata = { title: "Statistics" };

export default function StatsPage(): ReactNode {
  return (
    <Page title="Statistics" place="/stats">
      <StatsScreen />
    </Page>
  );
}
