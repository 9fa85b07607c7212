import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SolverScreen } from "@/components/review/SolverScreen";
import { Page } from "@/components/site/Page";
import { t } from "@/lib/messages/en/solver";

export const generateMetadata = (): Metadata => ({ title: t("title") });

export default function SolverPage(): ReactNode {
  return (
    <Page wide title={t("title")} place="/solver" lead={t("lead")}>
      <SolverScreen />
    </Page>
  );
}
