"use client";

import { type ReactNode, useEffect, useState } from "react";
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
import { ButtonLink } from "@/components/ui/Button";
import { TextField } from "@/components/ui/fields";
import { Panel } from "@/components/ui/Panel";
import { Verbatim } from "@/components/ui/Verbatim";
import { type League, leagueSchema, leaguesSchema, MAX_MEMBERS } from "@/lib/api/league";
import { t } from "@/lib/messages/en/leagues";
import { LeagueMembers, LeagueSettings, RemovedMembers } from "./LeagueMembers";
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
  const [followed, setFollowed] = useState<League | null>(null);
  const code = followed?.code ?? linkCode;
  const url = `/api/leagues/${code}`;
  const { value, problem } = usePolling(url, leagueSchema);

  // A member who asks by a link that was replaced is told the new one, and the page moves there.
  if (value && value.code !== code) setFollowed(value);
  useEffect(() => {
    if (followed) history.replaceState(null, "", `/league/${followed.code}${location.search}`);
  }, [followed]);

  const league = value ?? (problem ? null : followed);
  if (!league) return <Unavailable room="league" problem={problem} />;
  const changed = (): void => refresh(url);
  if (league.role === "invited") return <Invited league={league} onJoined={changed} />;
  if (league.role === "removed") return <Removed league={league} />;

  const tables = <LeagueTables key="tables" code={league.code} isOwner={league.role === "owner"} />;
  const invitation = (
    <Invitation key="invitation" path={`/league/${league.code}`}>
      {t("invitation")}
    </Invitation>
  );
  return (
    <Page
      title={<Verbatim>{league.name}</Verbatim>}
      lead={t("size", { size: league.size })}
      place="/league"
    >
      <ProblemNotice tone="warning" problem={problem} />
      {league.size === 1 ? [invitation, tables] : [tables, invitation]}
      <LeagueMembers league={league} onChanged={changed} />
      {league.role === "owner" && (
        <>
          <RemovedMembers league={league} onChanged={changed} />
          <LeagueSettings league={league} onChanged={changed} />
        </>
      )}
    </Page>
  );
}

function Invited({ league, onJoined }: { league: League; onJoined: () => void }): ReactNode {
  const { problem, send } = useRequest();
  return (
    <Page
      title={<Verbatim>{league.name}</Verbatim>}
      lead={t("invited", { size: league.size })}
      place="/league"
    >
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

function Removed({ league }: { league: League }): ReactNode {
  return (
    <Page title={<Verbatim>{league.name}</Verbatim>} lead={t("you-were-removed")} place="/league">
      <p>{t("you-were-removed-note")}</p>
      <ButtonLink href="/league" variant="primary" className="self-start">
        {t("yours")}
      </ButtonLink>
    </Page>
  );
}
