import { type ReactNode, useReducer, useState } from "react";
import { usePolling } from "@/components/leaderboard/usePolling";
import { Page } from "@/components/site/Page";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { type League, leagueSchema } from "@/lib/api/league";
import { counted } from "@/lib/game/wording";
import { problemText } from "@/lib/client/network/problemText";
import { EntryForm } from "./EntryForm";
import { Invitation } from "./Invitation";
import { LeagueMembers } from "./LeagueMembers";
import { LeagueSettings } from "./LeagueSettings";
import { LeagueTables } from "./LeagueTables";
import { Unavailable } from "./Unavailable";
import { useRequest } from "./useRequest";

export function LeagueRoom({ linkCode }: { linkCode: string }): ReactNode {
  const [relinked, setRelinked] = useState<League | null>(null);
  const [refreshKey, refresh] = useReducer((count: number) => count + 1, 0);
  const url = `/api/leagues/${relinked?.code ?? linkCode}`;
  const { value, problem } = usePolling(url, leagueSchema, { refreshKey });
  const league = value ?? (problem ? null : relinked);
  if (!league) return <Unavailable kind="league" problem={problem} />;
  if (league.role === "invited") return <Invited league={league} onJoined={refresh} />;

  function relink(next: League): void {
    history.replaceState(null, "", `/league/${next.code}`);
    setRelinked(next);
  }

  const tables = <LeagueTables key="tables" code={league.code} refreshKey={refreshKey} />;
  const invitation = (
    <Invitation key="invitation" path={`/league/${league.code}`}>
      Anybody with this link can join, and only members see the tables.
    </Invitation>
  );
  return (
    <Page
      title={league.name}
      lead={`A league of ${counted(league.size, "member")}`}
      place="/league"
    >
      {problem && <Notice tone="warning">{problemText(problem)}</Notice>}
      {league.size === 1 ? [invitation, tables] : [tables, invitation]}
      <LeagueMembers league={league} onChanged={refresh} />
      {league.role === "owner" && (
        <LeagueSettings league={league} onRenamed={refresh} onRelinked={relink} />
      )}
    </Page>
  );
}

function Invited({ league, onJoined }: { league: League; onJoined: () => void }): ReactNode {
  const { error, send } = useRequest();
  const lead = `You are invited to this league of ${counted(league.size, "member")}.`;
  return (
    <Page title={league.name} lead={lead} place="/league">
      <Panel>
        <p className="mb-3 text-muted">
          Everybody plays the same daily deal, and the league ranks its members by the day, the week
          and the month. They will see your name and your daily results. You can leave at any time.
        </p>
        <EntryForm
          action="Join league"
          error={error}
          onSubmit={() => send(`PUT /api/leagues/${league.code}/me`, leagueSchema, onJoined)}
        />
      </Panel>
    </Page>
  );
}
