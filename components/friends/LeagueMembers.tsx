import type { ReactNode } from "react";
import * as z from "zod/mini";
import { Panel } from "@/components/ui/Panel";
import type { League } from "@/lib/api/league";
import { AskFirst } from "./AskFirst";
import { ErrorNotice } from "./ErrorNotice";
import { PlayerName } from "./PlayerName";
import { useRequest } from "./useRequest";

export function LeagueMembers(props: { league: League; onChanged: () => void }): ReactNode {
  const { league, onChanged } = props;
  const { error, send } = useRequest();
  const url = `/api/leagues/${league.code}` as const;
  return (
    <Panel title="Members">
      <ul>
        {league.members.map((member) => (
          <li key={member.id} className="flex min-h-12 items-center gap-2 border-t border-line">
            <span className="min-w-0 flex-1">
              <PlayerName {...member} />
              {member.owner && <span className="text-sm text-muted"> · owner</span>}
            </span>
            {member.you ? (
              <AskFirst
                variant="quiet"
                label="Leave league"
                question="Leave this league?"
                onConfirm={() =>
                  send(`DELETE ${url}/me`, z.null(), () => location.assign("/league"))
                }
              >
                {afterLeaving(league)}
              </AskFirst>
            ) : (
              league.role === "owner" && (
                <AskFirst
                  variant="quiet"
                  label="Remove"
                  aria-label={`Remove ${member.name}`}
                  question={`Remove ${member.name}?`}
                  onConfirm={() => send(`DELETE ${url}/members/${member.id}`, z.null(), onChanged)}
                >
                  They leave every table. To stop them joining again, replace the link too.
                </AskFirst>
              )
            )}
          </li>
        ))}
      </ul>
      <ErrorNotice error={error} />
    </Panel>
  );
}

function afterLeaving({ role, members }: League): string {
  const heir = members.find((member) => !member.you);
  if (!heir) return "You are its only member, so it will be deleted.";
  const handover = role === "owner" ? `${heir.name} becomes its owner. ` : "";
  return `${handover}You will need its link to come back.`;
}
