import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RaceScreen } from "@/components/friends/RaceScreen";

export const metadata: Metadata = { title: "Race" };

export default function RacePage(): ReactNode {
  return <RaceScreen />;
}
