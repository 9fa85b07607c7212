import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GameScreen } from "@/components/game/GameScreen";
import { t } from "@/lib/messages/en/game";

export const generateMetadata = (): Metadata => ({ title: t("daily") });

export default function DailyPage(): ReactNode {
  return <GameScreen />;
}
