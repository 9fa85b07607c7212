"use client";

import { type ReactNode, useState } from "react";
import {
  EntryForm,
  Invitation,
  ProblemNotice,
  Unavailable,
  useLinkCode,
  useRequest,
} from "@/components/rooms/entrance";
import { LinkList } from "@/components/rooms/lists";
import { Page } from "@/components/site/Page";
import { refresh, usePolling } from "@/components/site/useData";
import { TextField } from "@/components/ui/fields";
import { Panel } from "@/components/ui/Panel";
import { type League, leagueSchema, leaguesSchema, MAX_MEMBERS } from "@/lib/api/league";
import { t } from "@/lib/messages/en/leagues";
import { LeagueMembers, LeagueSettings } from "./LeagueMembers";
import { standingText } from "./LeagueStandings";
import { LeagueTables } from "./LeagueTables";

export function LeagueScreen(): ReactNode {
  const code = useLinkCode();
  if (code === null) return <Unavailable room="league" problem={null} />;
  return code ? <LeagueRoom linkCode={code} /> : <LeagueHome />;
}

function LeagueHome(): ReactNode {
  const { value, problem } = usePolling("/api/leagues", leaguesSchema);
  const request = useRequest();
  const [name, setName] = useState("");
  const visit = ({ code }: League): void => location.assign(`/league/${code}`);

  return (
    <Page title={t("title")} lead={t("lead")} place="/league">
      <ProblemNotice tone="warning" problem={problem} />
      {value && value.leagues.length > 0 && (
        <Panel title={t("yours")}>
          <LinkList
            items={value.leagues.map((league) => ({
              href: `/league/${league.code}`,
              title: league.name,
              note: t("today", { standing: standingText(league) }),
            }))}
          />
        </Panel>
      )}
      <Panel title={t("start")}>
        <p className="-mt-1 mb-3 text-muted">{t("start-note", { others: MAX_MEMBERS - 1 })}</p>
        <EntryForm
          action={t("create")}
          problem={request.problem}
          onSubmit={() => request.send("POST /api/leagues", leagueSchema, visit, { name })}
        >
          <TextField
            required
            label={t("name")}
            dir="auto"
            autoComplete="off"
            placeholder={t("name-example")}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </EntryForm>
      </Panel>
    </Page>
  );
}

function LeagueRoom({ linkCode }: { linkCode: string }): ReactNode {
  const [relinked, setRelinked] = useState<League | null>(null);
  const url = `/api/leagues/${relinked?.code ?? linkCode}`;
  const { value, problem } = usePolling(url, leagueSchema);
  const league = value ?? (problem ? null : relinked);
  if (!league) return <Unavailable room="league" problem={problem} />;
  const changed = (): void => refresh(url);
  if (league.role === "invited") return <Invited league={league} onJoined={changed} />;

  function relink(next: League): void {
    history.replaceState(null, "", `/league/${next.code}`);
    setRelinked(next);
  }

  const tables = <LeagueTables key="tables" code={league.code} />;
  const invitation = (
    <Invitation key="invitation" path={`/league/${league.code}`}>
      {t("invitation")}
    </Invitation>
  );
  return (
    <Page title={league.name} lead={t("size", { size: league.size })} place="/league">
      <ProblemNotice tone="warning" problem={problem} />
      {league.size === 1 ? [invitation, tables] : [tables, invitation]}
      <LeagueMembers league={league} onChanged={changed} />
      {league.role === "owner" && (
        <LeagueSettings league={league} onRenamed={changed} onRelinked={relink} />
      )}
    </Page>
  );
}

function Invited({ league, onJoined }: { league: League; onJoined: () => void }): ReactNode {
  const { problem, send } = useRequest();
  return (
    <Page title={league.name} lead={t("invited", { size: league.size })} place="/league">
      <Panel>
        <p className="mb-3 text-muted">{t("invited-note")}</p>
        <EntryForm
          action={t("join")}
          problem={problem}
          onSubmit={() => send(`PUT /api/leagues/${league.code}/me`, leagueSchema, onJoined)}
        />
      </Panel>
    </Page>
  );
}
