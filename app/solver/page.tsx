import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SolverScreen } from "@/components/review/SolverScreen";
import { Page } from "@/components/site/Page";

export const metadata: Metadata = { title: "Solver" };

export default function SolverPage(): ReactNode {
  return (
    <Page
      wide
      title="Solver"
      place="/solver"
      lead="Paste or drop a position from any program, or give a deal number, to see whether it can be won, and how."
    >
      <SolverScreen />
    </Page>
  );
}
