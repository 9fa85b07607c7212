import type { ReactNode } from "react";
import { GameScreen } from "@/components/game/GameScreen";

export default function HomePage(): ReactNode {
  return <GameScreen />;
}
