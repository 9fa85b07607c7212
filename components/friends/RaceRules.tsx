import type { ReactNode } from "react";
import { Panel } from "@/components/ui/Panel";
import { RACE_LIMIT_MS } from "@/lib/api/race";

export function RaceRules(): ReactNode {
  return (
    <Panel title="How a race goes">
      <ul className="list-disc space-y-1 pl-5 text-muted">
        <li>After a countdown, everybody gets the same new deal. It can be won.</li>
        <li>The first to put all 52 cards up wins.</li>
        <li>There are no hints and no pause. You can undo, but undone moves stay counted.</li>
        <li>
          It ends when everybody has finished or given up, or after {RACE_LIMIT_MS / 60_000}{" "}
          minutes.
        </li>
      </ul>
    </Panel>
  );
}
