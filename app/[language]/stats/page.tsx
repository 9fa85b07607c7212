import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Page } from "@/components/site/Page";
import { StatsScreen } from "@/components/stats/StatsScreen";
import { t } from "@/lib/messages/en/stats";

export const generateMetadata = (): Metadata => ({ title: t("title") });

export default function StatsPage(): ReactNode {
  return (
    <Page title={t("title")} place="/stats">
      <StatsScreen />
    </Page>
  );
}
