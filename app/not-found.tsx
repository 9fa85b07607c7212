import type { ReactNode } from "react";
import { Page } from "@/components/site/Page";
import { ButtonLink } from "@/components/ui/Button";

export default function NotFound(): ReactNode {
  return (
    <Page title="No such page" lead="The link may be mistyped, or cut short.">
      <ButtonLink href="/" variant="primary" className="self-start">
        Play today’s daily
      </ButtonLink>
    </Page>
  );
}
