import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GameScreen } from "@/components/game/GameScreen";

export const metadata: Metadata = { title: "Practice" };

export default function DealPage(): ReactNode {
  return <GameScreen />;
}
