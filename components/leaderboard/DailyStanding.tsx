"use client";

import { lazy, type ReactNode, Suspense } from "react";
import { Notice } from "@/components/ui/Panel";
import { rankedPlayBegun } from "@/lib/client/storage/changes";
import { t } from "@/lib/messages/en/notices";
import type { LiveStandingProps } from "./Standing";

const load = (): Promise<{ default: (props: LiveStandingProps) => ReactNode }> =>
  import("./Standing").then(
    ({ LiveStanding }) => ({ default: LiveStanding }),
    () => ({ default: () => <Notice>{t("no-rank")}</Notice> }),
  );
const LiveStanding = lazy(load);
void rankedPlayBegun.then(load);

/** Where the player's finished daily stands. A first visit has none, and is spared the code. */
export function DailyStanding(props: LiveStandingProps): ReactNode {
  return (
    <Suspense fallback={<Notice>{t("finding-rank")}</Notice>}>
      <LiveStanding {...props} />
    </Suspense>
  );
}
