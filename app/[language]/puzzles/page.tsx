import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PuzzleScreen } from "@/components/learn/PuzzleScreen";
import { t } from "@/lib/messages/en/puzzles";

export const generateMetadata = (): Metadata => ({ title: t("title") });

export default function PuzzlesPage(): ReactNode {
  return <PuzzleScreen />;
}
