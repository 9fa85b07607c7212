"use client";

import { type ReactNode, type SyntheticEvent, useEffect, useState } from "react";
import { useCalendar } from "@/components/site/useData";
import { useStore } from "@/components/site/useStore";
import { Button } from "@/components/ui/Button";
import { Stepper } from "@/components/ui/controls";
import { TextField } from "@/components/ui/fields";
import { Notice, Panel } from "@/components/ui/Panel";
import { rich } from "@/components/ui/rich";
import type { Day } from "@/lib/api/daily";
import { DEFAULT_VIEW } from "@/lib/api/leaderboard";
import { MAX_NAME_LENGTH } from "@/lib/api/player";
import { currentSignIn } from "@/lib/client/account/signInState";
import { isOpen } from "@/lib/client/daily/daily";
import { type DailyCalendar, latestClosedDay } from "@/lib/client/daily/days";
import type { HttpProblem } from "@/lib/client/network/http";
import { loadPlayerName, renamePlayer } from "@/lib/client/network/naming";
import { playerName } from "@/lib/client/network/player";
import { problemText } from "@/lib/client/network/problemText";
import { daysBetween } from "@/lib/game/calendar";
import { t } from "@/lib/messages/en/leaderboard";
import { t as report } from "@/lib/messages/en/report";
import { formatDay, formatDayAndTime } from "@/lib/messages/format";
import { DayLeaderboard } from "./DayLeaderboard";

export function LeaderboardScreen(): ReactNode {
  const calendar = useCalendar();
  if (!calendar) return <p className="text-muted">{t("loading")}</p>;
  return (
    <>
      <ChosenDay calendar={calendar} />
      <Panel title={t("your-name")}>
        <NameForm />
      </Panel>
      <p className="px-1 text-sm text-muted">{t("trust")}</p>
    </>
  );
}

function ChosenDay({ calendar }: { calendar: DailyCalendar }): ReactNode {
  const [chosen, setChosen] = useState(() => new URLSearchParams(location.search).get("date"));
  const [view, setView] = useState(DEFAULT_VIEW);
  const [newest] = calendar.days.values();
  if (!newest) {
    return <Notice tone="warning">{t("unreachable")}</Notice>;
  }

  const choose = (date: string): void => {
    const next = date === newest.date ? null : date;
    history.replaceState(null, "", next ? `?date=${next}` : location.pathname);
    setChosen(next);
  };
  const day = calendar.days.get(chosen ?? "") ?? newest;
  const reported = latestClosedDay(calendar);
  return (
    <>
      {chosen && chosen !== day.date && <Notice tone="warning">{t("no-such-day")}</Notice>}
      <DayPicker calendar={calendar} day={day} onChoose={choose} />
      <DayLeaderboard key={day.date} day={day} view={view} onView={setView} />
      {isOpen(day) && reported && (
        <Notice>
          {rich(report, "latest", {
            day: formatDay(reported, { day: "numeric", month: "long" }),
            link: (text) => (
              <a className="link" href={`?date=${reported}`}>
                {text}
              </a>
            ),
          })}
        </Notice>
      )}
    </>
  );
}

interface DayPickerProps {
  calendar: DailyCalendar;
  day: Day;
  onChoose: (date: string) => void;
}

function DayPicker({ calendar, day, onChoose }: DayPickerProps): ReactNode {
  const { number, grade, par, parProven, forgiveness } = day;
  const dates = [...calendar.days.keys()];
  const stepTo = (offset: number): (() => void) | null => {
    const date = dates[dates.indexOf(day.date) + offset];
    return date ? () => onChoose(date) : null;
  };
  return (
    <Panel className="sm:py-4">
      <Stepper
        back={{ label: t("earlier-day"), go: stepTo(1) }}
        forward={{ label: t("later-day"), go: stepTo(-1) }}
      >
        <select
          aria-label={t("day")}
          value={day.date}
          onChange={(event) => onChoose(event.target.value)}
          className="field-sizing-content max-w-full cursor-pointer rounded-lg bg-surface px-1 font-display text-[min(1.25rem,6.2vw)] font-semibold"
        >
          {dates.map((date) => (
            <option key={date} value={date}>
              {formatDay(date, { dateStyle: "medium" })}
            </option>
          ))}
        </select>
      </Stepper>
      <div aria-live="polite" className="text-center text-sm text-muted">
        <p>
          {t("daily", {
            age: daysBetween(day.date, calendar.today),
            number,
            grade,
            par,
            parProven: String(parProven),
          })}
        </p>
        {typeof forgiveness === "number" && <p>{t("forgiveness", { forgiveness })}</p>}
        <p>
          {isOpen(day)
            ? t("open", { moment: formatDayAndTime(day.closesAt) })
            : rich(t, "closed", {
                link: (text) => (
                  <a className="link" href={`/replay/par?daily=${day.date}`}>
                    {text}
                  </a>
                ),
              })}
        </p>
      </div>
    </Panel>
  );
}

/** Shows and changes the name that others see. */
function NameForm(): ReactNode {
  const name = useStore(playerName, null);
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<HttpProblem | null>(null);
  const [saved, setSaved] = useState(false);
  useEffect(() => void loadPlayerName(), []);

  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const answer = await renamePlayer(draft ?? name ?? "");
    setProblem(answer.ok ? null : answer.error);
    setSaved(answer.ok);
    if (answer.ok) setDraft(null);
  }

  const rule = name !== null && currentSignIn() ? "account-name-rule" : "name-rule";
  return (
    <form onSubmit={(event) => void save(event)} className="flex items-start gap-3">
      <TextField
        label={t("name")}
        className="min-w-0 grow"
        dir="auto"
        autoComplete="nickname"
        placeholder={t("choose-name")}
        value={draft ?? name ?? ""}
        onChange={(event) => {
          setDraft(event.target.value);
          setProblem(null);
          setSaved(false);
        }}
        error={problem && problemText(problem)}
        hint={saved ? t("saved") : t(rule, { most: MAX_NAME_LENGTH })}
      />
      <Button type="submit" variant="primary" className="mt-6 shrink-0">
        {t("save-name")}
      </Button>
    </form>
  );
}
