"use client";

import { type ReactNode, useMemo, useState } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Panel";
import { Select } from "@/components/ui/Select";
import { allSummaries } from "@/lib/client/storage/history";
import { countedGames } from "@/lib/game/stats";
import { groupGames } from "@/lib/game/statsLevels";
import type { GameSummary } from "@/lib/game/statsSummary";
import { BestsTable } from "./BestsTable";
import { DailyPanel } from "./DailyPanel";
import { Overview } from "./Overview";
import { PastGames } from "./PastGames";
import { Transfer } from "./Transfer";
import { useFromHistory } from "./useFromHistory";
import { WinCharts } from "./WinCharts";

export function StatsScreen(): ReactNode {
  const history = useFromHistory(allSummaries);
  return history ? (
    <Statistics history={history} />
  ) : (
    <p className="text-muted">Loading your games…</p>
  );
}

function Statistics({ history }: { history: GameSummary[] }): ReactNode {
  const [shown, setShown] = useState("all");
  const groups = useMemo(() => groupGames(history), [history]);
  const everything = useMemo(() => countedGames(groups.flatMap(({ games }) => games)), [groups]);
  const games = groups.find(({ key }) => key === shown)?.games ?? everything;
  const options = [
    { value: "all", label: "All games" },
    ...groups.map(({ key, name }) => ({ value: key, label: name })),
  ];

  return (
    <>
      {groups.length === 0 && <NoGamesYet />}
      <DailyPanel games={groups.find(({ key }) => key === "daily")?.games ?? []} />
      {groups.length > 0 && (
        <>
          <Panel title="Your bests">
            <BestsTable groups={groups} />
          </Panel>
          <Panel title="Your games">
            <div className="flex flex-col gap-5">
              <Select label="Show" options={options} value={shown} onChange={setShown} />
              <Overview games={games} />
              <WinCharts games={games} />
              <PastGames key={shown} games={games} />
            </div>
          </Panel>
        </>
      )}
      <Transfer count={history.length} />
    </>
  );
}

function NoGamesYet(): ReactNode {
  return (
    <Panel title="No finished games yet">
      <p className="text-muted">
        Your bests, streaks and charts appear here after your first game.
      </p>
      <ButtonLink variant="primary" href="/" className="mt-3">
        Play today’s daily
      </ButtonLink>
    </Panel>
  );
}
