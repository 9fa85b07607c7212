import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Page } from "@/components/site/Page";
import { ButtonLink } from "@/components/ui/Button";
import { t } from "@/lib/messages/en/choosing";

export const generateMetadata = (): Metadata => ({ title: t("no-page"), robots: "noindex" });

/** Where any unknown address leads. scripts/build.js gives it its 404. */
export default function MissingPage(): ReactNode {
  return (
    <Page title={t("no-page")} lead={t("no-page-text")}>
      <ButtonLink href="/" variant="primary" className="self-start">
        {t("play-daily")}
      </ButtonLink>
    </Page>
  );
}
