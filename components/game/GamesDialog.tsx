import { ChevronRight } from "lucide-react";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { PLACES } from "@/components/site/places";
import { useFromHistory } from "@/components/site/useData";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { TextField } from "@/components/ui/fields";
import type { OpenDaily } from "@/lib/client/play/dailies";
import {
  loadSavedGames,
  MOST_ASIDE,
  type SavedGame,
  unfinishedPractice,
} from "@/lib/client/storage/savedGames";
import type { Level } from "@/lib/engine/rules";
import { rankedDate } from "@/lib/game/log";
import { dealName, levelName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/choosing";
import { t as common } from "@/lib/messages/en/common";
import { t as game } from "@/lib/messages/en/game";
import { t as table } from "@/lib/messages/en/table";
import { formatClock, formatMoment } from "@/lib/messages/format";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import type { GameRequest } from "@/lib/table/gameLink";
import { gradeAndPar, LevelPicker, NextDaily, usePracticeLevel } from "./choices";

/** A longer list would push the links to other pages far off a phone's screen. */
const IN_SIGHT = 2;

interface Choice {
  title: string;
  detail: string;
  badge: string;
  request: GameRequest;
}

interface GamesDialogProps {
  dailies: OpenDaily[];
  go: (request: GameRequest) => void;
  onClose: () => void;
}

/** Every game within reach. Going to one only shelves the game on the table. */
export function GamesDialog({ dailies, go, onClose }: GamesDialogProps): ReactNode {
  const level = usePracticeLevel();
  // Each opening has its own key, so that it never lists the games as they were last time.
  const saved = useFromHistory(`saved games ${useId()}`, loadSavedGames);
  if (!saved) return null;
  const today = dailies.find((daily) => daily.isToday);
  const choices = [
    ...dailies.filter((daily) => daily.isToday || daily.progress !== "finished").map(dailyChoice),
    ...[...saved.values()].flatMap((game) => closedDailyChoice(game, dailies)),
  ];
  const current = saved.get("practice");
  const unfinished = unfinishedPractice(saved).map((game) =>
    practiceChoice(game, game === current),
  );
  return (
    <Dialog title={table("games")} onClose={onClose}>
      <Choices choices={choices} go={go} />
      <p className="mt-2 text-sm text-muted">
        {today ? <NextDaily at={today.endsAt} /> : t("needs-connection")}
      </p>
      <h3 className="mt-4 mb-1 font-display text-lg font-semibold">{game("practice")}</h3>
      <LevelPicker />
      <Button variant="primary" className="mt-3 w-full" onClick={() => go({ type: "new", level })}>
        {game("deal-practice")}
      </Button>
      {unfinished.length > 0 && (
        <>
          <h3 className="mt-4 mb-1 font-display text-lg font-semibold">{t("unfinished")}</h3>
          <Choices choices={unfinished.slice(0, IN_SIGHT)} go={go} />
          {unfinished.length > IN_SIGHT && (
            <details>
              <summary className="link cursor-pointer py-2.5">
                {t("older", { count: unfinished.length - IN_SIGHT })}
              </summary>
              <Choices choices={unfinished.slice(IN_SIGHT)} go={go} />
            </details>
          )}
          <p className="mt-2 text-sm text-muted">{t("unfinished-terms", { most: MOST_ASIDE })}</p>
        </>
      )}
      <nav
        aria-label={common("navigation")}
        className="mt-4 flex flex-wrap justify-center border-t border-line pt-2"
      >
        {PLACES.map(({ href, label }) => (
          <a key={href} href={href} className="link px-2.5 py-2.5">
            {label}
          </a>
        ))}
      </nav>
    </Dialog>
  );
}

function Choices({ choices, go }: { choices: Choice[]; go: GamesDialogProps["go"] }): ReactNode {
  return (
    <ul className="flex flex-col gap-2">
      {choices.map(({ title, detail, badge, request }) => (
        <li key={JSON.stringify(request)}>
          <Button className="w-full py-2 pr-2 text-left!" onClick={() => go(request)}>
            <span className="min-w-0 flex-1">
              {title}
              <span className="block text-sm font-normal text-muted">{detail}</span>
            </span>
            <span
              className={`rounded-full px-2 py-0.5 text-xs ${badge === t("new") ? "bg-gold text-on-gold" : "bg-surface text-muted"}`}
            >
              {badge}
            </span>
            <ChevronRight aria-hidden />
          </Button>
        </li>
      ))}
    </ul>
  );
}

function dailyChoice(daily: OpenDaily): Choice {
  return {
    title: daily.isToday ? game("todays-daily") : t("yesterdays-daily"),
    detail: t("open-until", { facts: gradeAndPar(daily), time: formatMoment(daily.closesAt) }),
    badge: daily.isToday || daily.progress !== "new" ? t(daily.progress) : t("unplayed"),
    request: { type: "daily", date: daily.date },
  };
}

function closedDailyChoice({ log }: SavedGame, open: OpenDaily[]): Choice[] {
  const date = rankedDate(log);
  if (!date || open.some((daily) => daily.date === date)) return [];
  const title = dealName(log.deal);
  return [{ title, detail: t("closed"), badge: t("begun"), request: { type: "daily", date } }];
}

function practiceChoice({ log, clockMs }: SavedGame, isCurrent: boolean): Choice {
  return {
    title: dealName(log.deal),
    detail: t("level-and-time", { level: levelName(log.rules), time: formatClock(clockMs) }),
    badge: t(isCurrent ? "begun" : "put-aside"),
    request: { type: "saved", id: log.id },
  };
}

interface DealNumberDialogProps {
  level: Level;
  go: (request: GameRequest) => void;
  onClose: () => void;
}

export function DealNumberDialog({ level, go, onClose }: DealNumberDialogProps): ReactNode {
  const [text, setText] = useState("");
  const [error, setError] = useState<string | null>(null);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const number = parseDealNumber(text);
    if (number.ok) go({ type: "deal", deal: { number: number.value }, level });
    else setError(number.error);
  }

  return (
    <Dialog title={t("deal-by-number")} onClose={onClose}>
      <form onSubmit={submit}>
        <TextField
          data-autofocus
          label={t("deal-number")}
          hint={t("same-numbers", { level: levelName(level) })}
          error={error}
          inputMode="numeric"
          autoComplete="off"
          placeholder="617"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" variant="primary" className="mt-4 w-full">
          {t("deal")}
        </Button>
      </form>
    </Dialog>
  );
}
