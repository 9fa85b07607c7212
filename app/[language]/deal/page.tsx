import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GameScreen } from "@/components/game/GameScreen";
import { t } from "@/lib/messages/en/game";

export const generateMetadata = (): Metadata => ({ title: t("practice") });

export default function DealPage(): ReactNode {
  return <GameScreen />;
}
