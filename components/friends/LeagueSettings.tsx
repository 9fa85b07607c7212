import { type ReactNode, type SyntheticEvent, useState } from "react";
import * as z from "zod/mini";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { TextField } from "@/components/ui/TextField";
import { type League, leagueSchema } from "@/lib/api/league";
import { AskFirst } from "./AskFirst";
import { ErrorNotice } from "./ErrorNotice";
import { useRequest } from "./useRequest";

interface LeagueSettingsProps {
  league: League;
  onRenamed: () => void;
  onRelinked: (league: League) => void;
}

/** What only the owner can do. */
export function LeagueSettings({ league, onRenamed, onRelinked }: LeagueSettingsProps): ReactNode {
  const { error, send } = useRequest();
  const [name, setName] = useState(league.name);
  const [done, setDone] = useState<string | null>(null);
  const url = `/api/leagues/${league.code}` as const;

  function rename(event: SyntheticEvent): void {
    event.preventDefault();
    setDone(null);
    const renamed = (): void => {
      setDone("The league is renamed.");
      onRenamed();
    };
    void send(`PATCH ${url}`, leagueSchema, renamed, { name });
  }

  function relinked(next: League): void {
    setDone("The link is replaced. Share the new one, under “Invite friends”.");
    onRelinked(next);
  }

  return (
    <Panel title="Manage">
      <div className="flex flex-col gap-3">
        <form onSubmit={rename} className="flex items-end gap-3">
          <TextField
            required
            label="League name"
            dir="auto"
            autoComplete="off"
            className="min-w-0 grow"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Button type="submit">Rename</Button>
        </form>
        <div className="flex flex-wrap gap-3">
          <AskFirst
            label="Replace link"
            question="Replace the link?"
            onConfirm={() => send(`POST ${url}/link`, leagueSchema, relinked)}
          >
            The old link stops working. Members stay, and find the league under Leagues.
          </AskFirst>
          <AskFirst
            label="Delete league"
            question="Delete this league?"
            onConfirm={() => send(`DELETE ${url}`, z.null(), () => location.assign("/league"))}
          >
            It goes for every member, for good. Their daily results stay on the leaderboard.
          </AskFirst>
        </div>
        {error ? <ErrorNotice error={error} /> : done && <Notice>{done}</Notice>}
      </div>
    </Panel>
  );
}
