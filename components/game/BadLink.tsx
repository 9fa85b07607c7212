import type { ReactNode } from "react";
import { Page } from "@/components/site/Page";
import { ButtonLink } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Panel";

const EXAMPLE = "/deal/617?mode=classic&cells=4&suits=4";

export function BadLink({ reason }: { reason: string }): ReactNode {
  return (
    <Page title="That link leads to no deal" lead={`${reason}.`}>
      <Panel title="What a link can ask for">
        <ul className="list-disc space-y-1 pl-5">
          <li>A deal number from 1 to 8,589,934,591</li>
          <li>The mode classic or arcade</li>
          <li>4, 3 or 2 cells, and 4, 2 or 1 suits</li>
        </ul>
        <p className="mt-3">
          For example:{" "}
          <a className="link break-all" href={EXAMPLE}>
            {EXAMPLE}
          </a>
        </p>
      </Panel>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href="/daily" variant="primary">
          Play today’s daily
        </ButtonLink>
        <ButtonLink href="/deal">Deal a practice game</ButtonLink>
      </div>
    </Page>
  );
}
