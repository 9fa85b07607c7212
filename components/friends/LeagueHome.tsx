import { type ReactNode, useState } from "react";
import { usePolling } from "@/components/leaderboard/usePolling";
import { Page } from "@/components/site/Page";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { TextField } from "@/components/ui/TextField";
import { type League, leagueSchema, leaguesSchema, MAX_MEMBERS } from "@/lib/api/league";
import { problemText } from "@/lib/client/network/problemText";
import { EntryForm } from "./EntryForm";
import { standingText } from "./friendsText";
import { LinkList } from "./LinkList";
import { useRequest } from "./useRequest";

export function LeagueHome(): ReactNode {
  const { value, problem } = usePolling("/api/leagues", leaguesSchema);
  const { error, send } = useRequest();
  const [name, setName] = useState("");
  const visit = ({ code }: League): void => location.assign(`/league/${code}`);

  return (
    <Page
      title="Leagues"
      lead="A private leaderboard for the daily, among people you know. No account needed."
      place="/league"
    >
      {problem && <Notice tone="warning">{problemText(problem)}</Notice>}
      {value && value.leagues.length > 0 && (
        <Panel title="Your leagues">
          <LinkList
            items={value.leagues.map((league) => ({
              href: `/league/${league.code}`,
              title: league.name,
              note: `Today: ${standingText(league)}`,
            }))}
          />
        </Panel>
      )}
      <Panel title="Start a league">
        <p className="-mt-1 mb-3 text-muted">
          You get a link to share with up to {MAX_MEMBERS - 1} others. To join somebody else’s
          league, open their link.
        </p>
        <EntryForm
          action="Create league"
          error={error}
          onSubmit={() => send("POST /api/leagues", leagueSchema, visit, { name })}
        >
          <TextField
            required
            label="League name"
            dir="auto"
            autoComplete="off"
            placeholder="Family, or the third floor"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </EntryForm>
      </Panel>
    </Page>
  );
}
