import { Flame } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { DailyStanding } from "@/components/leaderboard/DailyStanding";
import { onDemand } from "@/components/play/onDemand";
import { SiteTabs } from "@/components/site/navigation";
import { useFromHistory } from "@/components/site/useFromHistory";
import { Card } from "@/components/table/Card";
import { Button } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Panel";
import { watchControllers } from "@/lib/client/play/controller";
import type { OpenDaily } from "@/lib/client/play/dailies";
import { requestGame } from "@/lib/client/play/solo";
import { summariesOf } from "@/lib/client/storage/history";
import { loadSavedGames, unfinishedPractice } from "@/lib/client/storage/savedGames";
import { dailyDate } from "@/lib/game/log";
import { dailyAttempts, dailyStreakOf } from "@/lib/game/stats";
import { dealName, levelName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/game";
import { formatDay, formatMoment } from "@/lib/messages/format";
import { gradeAndPar, LevelPicker, NextDaily, usePracticeLevel, YourBest } from "./choices";
import { Badge, begunDailyChoices, GameList, practiceChoices } from "./GameList";
import { useFirstUnwon, useRecord } from "./useRecord";
import { isNewcomer, Welcome } from "./Welcome";

const GamesDialog = onDemand(async () => (await import("./GamesDialog")).GamesDialog);
const WayAcross = onDemand(async () => (await import("./WayAcross")).WayAcross);

/** What keeps its own taps and keys. Anywhere else, they go on to the table. */
const OWN_INPUT = "[data-picker], nav, a, button, dialog";
/** Keys that move about the page, or only modify another. */
const PASSIVE_KEY = /^(Tab|Shift|Control|Alt|Meta|CapsLock|Insert|F\d+)$/;
const UNFINISHED_IN_SIGHT = 2;

/** The day at a glance. */
export function Opening({ dailies }: { dailies: OpenDaily[] | null }): ReactNode {
  const level = usePracticeLevel();
  const today = dailies?.find((daily) => daily.isToday);
  const hasDaily = !dailies || (today && today.progress !== "finished");
  const saved = useFromHistory("saved games", loadSavedGames);
  const isNew = useFromHistory("newcomer", isNewcomer);
  const [answered, setAnswered] = useState(false);
  const welcomes = isNew && !answered;
  const [hasRoom] = useState(() => matchMedia("(width >= 48rem) and (height > 30rem)").matches);
  const [listing, setListing] = useState(false);
  // Only Apple's browsers have this flag, and only they keep an app's storage apart.
  const [arriving, setArriving] = useState(
    "standalone" in navigator && navigator.standalone === true,
  );
  const goOn = (): void => requestGame(hasDaily ? { type: "daily" } : { type: "new", level });

  const onButton = useEffectEvent(goOn);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || PASSIVE_KEY.test(event.key)) return;
    if (!(event.target as Element).closest(OWN_INPUT)) goOn();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    const stop = watchControllers(() => onButton());
    return () => {
      removeEventListener("keydown", onKey);
      stop();
    };
  }, []);

  // What is on the device is read first, so that nothing moves when it comes.
  if (!saved || isNew === undefined) return <main className="felt min-h-dvh" />;
  const isPractising =
    !hasDaily && unfinishedPractice(saved).some(({ log }) => dailyDate(log.deal) === today?.date);
  const unfinished = [...begunDailyChoices(saved, []), ...practiceChoices(saved)];
  return (
    <main
      className="felt flex min-h-dvh cursor-pointer flex-col items-center gap-3 p-3 pb-[calc(var(--foot)+0.75rem)] sm:justify-center md:gap-5"
      onClick={(event) => (event.target as Element).closest(OWN_INPUT) ?? goOn()}
    >
      <header
        data-grand={(hasRoom && unfinished.length === 0 && !welcomes) || undefined}
        className="flex w-full max-w-sm max-sm:grow sm:max-w-none items-center justify-center gap-4 data-grand:flex-col data-grand:gap-0 data-grand:text-center"
      >
        <CardFan />
        <div>
          <h1
            translate="no"
            className="font-display text-3xl font-semibold tracking-tight in-data-grand:text-6xl"
          >
            Faceup
          </h1>
          <p className="text-sm text-chalk-dim in-data-grand:mt-1 in-data-grand:text-lg">
            {t("tagline")}
          </p>
        </div>
      </header>
      <div className="grid w-full max-w-md grid-cols-1 gap-3 md:max-w-3xl md:grid-cols-2 md:gap-5">
        {welcomes && <Welcome onAnswer={() => setAnswered(true)} />}
        <Panel className="flex flex-col gap-2">
          <div className="flex flex-wrap items-baseline justify-between gap-x-2">
            <h2 className="font-display text-xl font-semibold">{t("todays-daily")}</h2>
            <p className="min-h-lh flex-[1_0_8.5em] text-right text-sm text-balance text-muted">
              {today && <NextDaily at={today.endsAt} short />}
            </p>
          </div>
          <div className={`min-h-[7.5rem] flex-1 ${dailies ? "" : "invisible"}`}>
            <DailyFacts today={dailies ? today : standIn()} />
          </div>
          <div>
            <DayStreak />
            <YourBest of="daily" />
          </div>
          <Button
            variant={hasDaily && !welcomes ? "primary" : "secondary"}
            onClick={() => requestGame({ type: "daily" })}
          >
            {t("daily-button", {
              progress: isPractising ? "practising" : (today?.progress ?? "new"),
            })}
          </Button>
        </Panel>
        {unfinished.length > 0 && (
          <div data-picker className="grid cursor-auto md:row-start-2">
            <Panel title={t("unfinished")}>
              <GameList choices={unfinished.slice(0, UNFINISHED_IN_SIGHT)} go={requestGame} />
              {unfinished.length > UNFINISHED_IN_SIGHT && (
                <Button variant="quiet" className="mt-1 w-full" onClick={() => setListing(true)}>
                  {t("all-unfinished", { count: unfinished.length })}
                </Button>
              )}
            </Panel>
          </div>
        )}
        <div
          data-picker
          className={`grid cursor-auto ${unfinished.length > 0 ? "md:row-span-2" : ""}`}
        >
          <Practice comesFirst={!hasDaily && !welcomes} hasRoom={hasRoom} />
        </div>
      </div>
      <SiteTabs place="/" />
      {arriving && <WayAcross onClose={() => setArriving(false)} />}
      {listing && (
        <GamesDialog dailies={dailies ?? []} go={requestGame} onClose={() => setListing(false)} />
      )}
    </main>
  );
}

function Practice({ comesFirst, hasRoom }: { comesFirst: boolean; hasRoom: boolean }): ReactNode {
  const level = usePracticeLevel();
  const record = useRecord(level);
  const number = useFirstUnwon(level, record?.wins.size ? record.wins : undefined);
  return (
    <Panel className="flex flex-col gap-2">
      <h2 className="font-display text-xl font-semibold">{t("practice")}</h2>
      {hasRoom ? (
        <LevelPicker />
      ) : (
        <details className="grow">
          <summary className="flex min-h-11 flex-wrap items-center justify-between gap-x-2">
            {levelName(level)} <span className="link">{t("change-level")}</span>
          </summary>
          <LevelPicker />
        </details>
      )}
      <Button
        variant={comesFirst ? "primary" : "secondary"}
        onClick={() => requestGame({ type: "new", level })}
      >
        {t("deal-practice")}
      </Button>
      {number && number > 1 && (
        <Button
          variant="quiet"
          onClick={() => requestGame({ type: "deal", deal: { number }, level })}
        >
          {t("in-order", { deal: dealName({ number }) })}
        </Button>
      )}
    </Panel>
  );
}

/** Only somebody who has played a daily fetches the calendar. */
async function loadDayStreak(): Promise<number> {
  const attempts = dailyAttempts(await summariesOf("daily"));
  if (attempts.size === 0) return 0;
  const { today, hadDeal } = await (await import("@/lib/client/daily/days")).loadCalendar();
  return dailyStreakOf(attempts, today, hadDeal).current;
}

function DayStreak(): ReactNode {
  const days = useFromHistory("streak", () => loadDayStreak().catch(() => undefined));
  return (
    <p className="flex min-h-lh items-center gap-1 font-semibold">
      <Flame
        aria-hidden
        className={`size-[1.1em] shrink-0 ${days ? "fill-gold text-warning" : "text-muted"}`}
      />
      {days !== undefined && t("day-streak", { days })}
    </p>
  );
}

type Facts = Pick<OpenDaily, "date" | "number" | "grade" | "par" | "closesAt" | "progress">;

/** Unseen, it keeps the room that the day's facts will take in this language. */
function standIn(): Facts {
  const closesAt = new Date().toISOString();
  return { date: closesAt, closesAt, number: 1, grade: "easy", par: 30, progress: "new" };
}

function DailyFacts({ today }: { today: Facts | undefined }): ReactNode {
  if (!today) {
    return <p className="text-muted">{t("daily-offline")}</p>;
  }
  return (
    <>
      <p className="mb-1 font-display text-2xl font-semibold text-balance text-accent md:text-3xl">
        {formatDay(today.date, { weekday: "long", day: "numeric", month: "long" })}
      </p>
      {today.progress === "finished" ? (
        <DailyStanding date={today.date} />
      ) : (
        <>
          <p className="flex flex-wrap items-center gap-x-2 font-semibold">
            {t("daily-number", { number: today.number, facts: gradeAndPar(today) })}
            <Badge state={today.progress} />
          </p>
          <p className="mt-1 text-sm text-muted">
            {t("daily-terms", { time: formatMoment(today.closesAt) })}
          </p>
        </>
      )}
    </>
  );
}

const HAND = [
  { rank: 10, suit: "C" },
  { rank: 11, suit: "D" },
  { rank: 12, suit: "S" },
  { rank: 13, suit: "H" },
  { rank: 1, suit: "S" },
] as const;

const SIZE = {
  "--card-width": "3.2em",
  "--card-height": "4.4em",
  "--index-height": "1.1em",
  lineHeight: 1.1,
} as CSSProperties;

/** The opening screen's picture. */
function CardFan(): ReactNode {
  return (
    <div
      aria-hidden
      className="relative mx-[5em] h-[5.6em] w-[3.2em] shrink-0 text-[0.55rem] max-[19rem]:hidden in-data-grand:text-[1.7rem]"
      style={SIZE}
    >
      {HAND.map(({ rank, suit }, index) => (
        <Card
          key={rank}
          rank={rank}
          suit={suit}
          style={{ rotate: `${(index - 2) * 11}deg`, transformOrigin: "50% 300%" }}
        />
      ))}
    </div>
  );
}
