import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GhostScreen } from "@/components/ghosts/GhostScreen";
import { t } from "@/lib/messages/en/ghost";

export const generateMetadata = (): Metadata => ({ title: t("title") });

export default function GhostPage(): ReactNode {
  return <GhostScreen />;
}
