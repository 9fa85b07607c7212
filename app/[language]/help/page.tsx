import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Help } from "@/components/help/Help";
import { Page } from "@/components/site/Page";
import { t } from "@/lib/messages/en/help";
import manifest from "@/package.json";

export const generateMetadata = (): Metadata => ({ title: t("title") });

export default function HelpPage(): ReactNode {
  return (
    <Page title={t("title")} place="/help" lead={t("lead")}>
      <Help version={manifest.version} />
    </Page>
  );
}
