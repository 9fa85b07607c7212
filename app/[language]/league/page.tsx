import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LeagueScreen } from "@/components/leagues/LeagueScreen";
import { t } from "@/lib/messages/en/leagues";

export const generateMetadata = (): Metadata => ({ title: t("title") });

export default function LeaguePage(): ReactNode {
  return <LeagueScreen />;
}
