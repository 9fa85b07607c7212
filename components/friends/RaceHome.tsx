import { type ReactNode, useState } from "react";
import { usePolling } from "@/components/leaderboard/usePolling";
import { Page } from "@/components/site/Page";
import { Panel } from "@/components/ui/Panel";
import { Segmented } from "@/components/ui/Segmented";
import { MAX_RACERS, MIN_RACERS, type Race, raceSchema, racesSchema } from "@/lib/api/race";
import { GAME_CELL_COUNTS, SUIT_COUNTS } from "@/lib/engine/rules";
import { EntryForm } from "./EntryForm";
import { rulesText } from "./friendsText";
import { LinkList, type Listed } from "./LinkList";
import { RaceRules } from "./RaceRules";
import { useRequest } from "./useRequest";

const PHASES = { lobby: "In the lobby", countdown: "Starting", running: "On now", over: "Over" };

export function RaceHome(): ReactNode {
  const races = usePolling("/api/races", racesSchema).value?.races ?? [];
  const { error, send } = useRequest();
  const [cells, setCells] = useState(4);
  const [suits, setSuits] = useState(4);
  const visit = ({ code }: Race): void => location.assign(`/race/${code}`);

  return (
    <Page
      title="Race"
      lead={`${MIN_RACERS} to ${MAX_RACERS} players, one deal, live. No account needed.`}
      place="/race"
    >
      <Panel>
        <EntryForm
          action="New race"
          error={error}
          onSubmit={() => send("POST /api/races", raceSchema, visit, { cells, suits })}
        >
          <div className="grid grid-cols-2 gap-3">
            <Segmented
              label="Free cells"
              options={choices(GAME_CELL_COUNTS)}
              value={cells}
              onChange={setCells}
            />
            <Segmented
              label="Suits"
              options={choices(SUIT_COUNTS)}
              value={suits}
              onChange={setSuits}
            />
          </div>
        </EntryForm>
      </Panel>
      {races.length > 0 && (
        <Panel title="Your races">
          <LinkList items={races.map(listed)} />
        </Panel>
      )}
      <RaceRules />
    </Page>
  );
}

function choices(counts: readonly number[]): { value: number; label: string }[] {
  return counts.map((value) => ({ value, label: String(value) }));
}

function listed(race: Race): Listed {
  const when = { dateStyle: "medium", timeStyle: "short" } as const;
  const start = race.startsAt && new Date(race.startsAt).toLocaleString(undefined, when);
  return {
    href: `/race/${race.code}`,
    title: race.racers.map(({ name }) => name).join(", "),
    note: [PHASES[race.phase], rulesText(race), start].filter(Boolean).join(" · "),
  };
}
