"use client";

import { type ReactNode, useState } from "react";
import { EntryForm, Unavailable, useLinkCode, useRequest } from "@/components/rooms/entrance";
import { LinkList, type Listed } from "@/components/rooms/lists";
import { Page } from "@/components/site/Page";
import { usePolling } from "@/components/site/useData";
import { Segmented } from "@/components/ui/fields";
import { Panel } from "@/components/ui/Panel";
import {
  HOST_PARTS,
  MAX_RACERS,
  MIN_RACERS,
  type Race,
  raceSchema,
  racesSchema,
} from "@/lib/api/race";
import { parseRaceCode } from "@/lib/api/shortCode";
import { t } from "@/lib/messages/en/races";
import { formatList, formatMoment } from "@/lib/messages/format";
import { type DealDraft, DealFields, dealRequest } from "./DealFields";
import { CodeForm } from "./joining";
import { dealText } from "./progress";
import { Projector } from "./Projector";
import { RaceRules } from "./RaceLobby";
import { RaceRoom } from "./RaceRoom";

const PARTS = ["none", ...HOST_PARTS] as const;

export function RaceScreen(): ReactNode {
  const code = useLinkCode();
  if (code === null) return <Unavailable room="race" problem={null} />;
  // People type a short code straight after the address, too.
  const typed = parseRaceCode(location.pathname.replaceAll("%20", ""));
  if (typed && "shortCode" in typed) return <RaceHome typed={typed.shortCode} />;
  if (!code) return <RaceHome typed="" />;
  const View = new URLSearchParams(location.search).has("projector") ? Projector : RaceRoom;
  return <View code={code} />;
}

function RaceHome({ typed }: { typed: string }): ReactNode {
  const races = usePolling("/api/races", racesSchema).value?.races ?? [];
  return (
    <Page
      title={t("title")}
      lead={t("lead", { fewest: MIN_RACERS, most: MAX_RACERS })}
      place="/race"
    >
      <CodeForm typed={typed} />
      <NewRace />
      {races.length > 0 && (
        <Panel title={t("yours")}>
          <LinkList items={races.map(listed)} />
        </Panel>
      )}
      <RaceRules />
    </Page>
  );
}

function NewRace(): ReactNode {
  const { problem, send } = useRequest();
  const [part, setPart] = useState<(typeof PARTS)[number]>("none");
  const [draft, setDraft] = useState<DealDraft>({ cells: 4, suits: 4, dealing: "any", number: "" });
  const body =
    part === "none"
      ? dealRequest({ ...draft, dealing: "any" })
      : { ...dealRequest(draft), host: part };
  const visit = ({ code }: Race): void => location.assign(`/race/${code}`);

  return (
    <Panel title={t("make-one")}>
      <EntryForm
        action={t("new")}
        problem={problem}
        onSubmit={() => send("POST /api/races", raceSchema, visit, body)}
      >
        <Segmented
          label={t("hosting")}
          options={PARTS.map((value) => ({ value, label: t("host-part", { part: value }) }))}
          note={t("host-note", { part })}
          value={part}
          onChange={setPart}
        />
        <DealFields draft={draft} hosted={part !== "none"} onChange={setDraft} />
      </EntryForm>
    </Panel>
  );
}

function listed(race: Race): Listed {
  const { code, host, racers, phase, startsAt } = race;
  const start = startsAt && formatMoment(startsAt, { dateStyle: "medium", timeStyle: "short" });
  return {
    href: `/race/${code}`,
    title: host
      ? t("hosted-race", { name: host.name, count: racers.length })
      : formatList(racers.map(({ name }) => name)),
    note: [t("phase", { phase }), dealText(race), start].filter(Boolean).join(" · "),
  };
}
