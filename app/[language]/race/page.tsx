import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RaceScreen } from "@/components/races/RaceScreen";
import { t } from "@/lib/messages/en/races";

export const generateMetadata = (): Metadata => ({ title: t("title") });

export default function RacePage(): ReactNode {
  return <RaceScreen />;
}
