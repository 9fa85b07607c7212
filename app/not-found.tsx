import type { ReactNode } from "react";
import { Page } from "@/components/site/Page";
import { ButtonLink } from "@/components/ui/Button";
import { t } from "@/lib/messages/en/choosing";

export default function NotFound(): ReactNode {
  return (
    <Page title={t("no-page")} lead={t("no-page-text")}>
      <ButtonLink href="/" variant="primary" className="self-start">
        {t("play-daily")}
      </ButtonLink>
    </Page>
  );
}
