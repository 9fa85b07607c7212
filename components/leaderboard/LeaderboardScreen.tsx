"use client";

import { type ReactNode, useState } from "react";
import { useCalendar } from "@/components/site/useCalendar";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { DEFAULT_VIEW } from "@/lib/api/leaderboard";
import type { DailyCalendar } from "@/lib/client/daily/days";
import { DayBoard } from "./DayBoard";
import { DayPicker } from "./DayPicker";
import { NameForm } from "./NameForm";

export function LeaderboardScreen(): ReactNode {
  const calendar = useCalendar();
  if (!calendar) return <p className="text-muted">Loading the board…</p>;
  return (
    <>
      <ChosenDay calendar={calendar} />
      <Panel title="Your name">
        <NameForm />
      </Panel>
      <p className="px-1 text-sm text-muted">
        Each ranked result is a legal win of that deal, replayed by the server. Nobody can tell
        whether it was rehearsed or a solver helped. Rank is by score, then fewer moves, then less
        time, then who was first. A result is server-timed when the server saw its start and its end
        as far apart as the game says, within five seconds.
      </p>
    </>
  );
}

function ChosenDay({ calendar }: { calendar: DailyCalendar }): ReactNode {
  const [chosen, setChosen] = useState(() => new URLSearchParams(location.search).get("date"));
  const [view, setView] = useState(DEFAULT_VIEW);
  const [newest] = calendar.days.values();
  if (!newest) {
    return (
      <Notice tone="warning">
        The server cannot be reached, and this device has no copy of the board yet.
      </Notice>
    );
  }

  const choose = (date: string): void => {
    const next = date === newest.date ? null : date;
    history.replaceState(null, "", next ? `?date=${next}` : location.pathname);
    setChosen(next);
  };
  const day = calendar.days.get(chosen ?? "") ?? newest;
  return (
    <>
      {chosen && chosen !== day.date && (
        <Notice tone="warning">That day has no board. This is the latest one.</Notice>
      )}
      <DayPicker calendar={calendar} day={day} onChoose={choose} />
      <DayBoard key={day.date} day={day} view={view} onView={setView} />
    </>
  );
}
