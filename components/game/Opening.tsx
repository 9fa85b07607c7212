import { type ReactNode, useEffect, useEffectEvent } from "react";
import { DailyStanding } from "@/components/leaderboard/DailyStanding";
import { PLACES } from "@/components/site/places";
import { Button } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Panel";
import { watchControllers } from "@/lib/client/play/controller";
import { formatDay } from "@/lib/game/wording";
import type { Wish } from "@/lib/table/gameLink";
import { CardFan } from "./CardFan";
import { gradeAndPar, localDeadline } from "./dailyWords";
import { LevelPicker, usePracticeLevel } from "./LevelPicker";
import { NextDaily } from "./NextDaily";
import type { OpenDaily } from "./useDailies";
import { YourBest } from "./YourBest";

/** What keeps its own taps and keys. Anywhere else, they go on to the table. */
const OWN_INPUT = "[data-picker], a, button, dialog";
/** Keys that move about the page, or only modify another. */
const PASSIVE_KEY = /^(Tab|Shift|Control|Alt|Meta|CapsLock|Insert|F\d+)$/;

interface OpeningProps {
  dailies: OpenDaily[] | null;
  go: (wish: Wish) => void;
}

export function Opening({ dailies, go }: OpeningProps): ReactNode {
  const level = usePracticeLevel();
  const today = dailies?.find((daily) => daily.isToday);
  const hasDaily = !dailies || (today && today.progress !== "finished");
  const goOn = (): void => go(hasDaily ? { type: "daily" } : { type: "new", level });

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

  return (
    <main
      className="felt flex min-h-dvh cursor-pointer flex-col items-center justify-center gap-5 p-4 md:gap-8"
      onClick={(event) => (event.target as Element).closest(OWN_INPUT) ?? goOn()}
    >
      <header className="flex flex-col items-center text-center">
        <CardFan />
        <h1 className="font-display text-5xl font-semibold tracking-tight md:text-6xl">Faceup</h1>
        <p className="mt-1 text-chalk-dim md:text-lg">
          FreeCell where every deal is proven winnable.
        </p>
      </header>
      <div className="grid w-full max-w-sm gap-3 md:max-w-3xl md:grid-cols-2 md:gap-5">
        <Panel className="flex flex-col gap-3">
          <div className="flex items-baseline justify-between gap-2">
            <h2 className="font-display text-xl font-semibold whitespace-nowrap">Today’s daily</h2>
            <p className="flex-1 truncate text-right text-sm text-muted">
              {today && <NextDaily at={today.endsAt} short />}
            </p>
          </div>
          <div className="min-h-32 flex-1">{dailies && <DailyFacts today={today} />}</div>
          <YourBest of="daily" />
          <Button
            variant={hasDaily ? "primary" : "secondary"}
            onClick={() => go({ type: "daily" })}
          >
            {DAILY_BUTTONS[today?.progress ?? "new"]}
          </Button>
        </Panel>
        <div data-picker className="grid cursor-auto">
          <Panel className="flex flex-col gap-3">
            <h2 className="font-display text-xl font-semibold">Practice</h2>
            <LevelPicker />
            <Button
              variant={hasDaily ? "secondary" : "primary"}
              onClick={() => go({ type: "new", level })}
            >
              Deal a practice game
            </Button>
          </Panel>
        </div>
      </div>
      <nav aria-label="Site" className="flex flex-wrap justify-center">
        {PLACES.map(({ href, label }) => (
          <a key={href} href={href} className="rounded-lg px-3 py-2 font-medium hover:bg-black/20">
            {label}
          </a>
        ))}
      </nav>
    </main>
  );
}

const DAILY_BUTTONS = {
  new: "Play today’s daily",
  begun: "Resume today’s daily",
  finished: "Play it again, unranked",
};

function DailyFacts({ today }: { today: OpenDaily | undefined }): ReactNode {
  if (!today) {
    return (
      <p className="text-muted">
        Today’s deal is not on this device, and the server is out of reach. Practice works without
        it.
      </p>
    );
  }
  return (
    <>
      <p className="mb-1 font-display text-2xl font-semibold text-accent md:text-3xl">
        {formatDay(today.date, { weekday: "long", day: "numeric", month: "long" })}
      </p>
      {today.progress === "finished" ? (
        <DailyStanding date={today.date} />
      ) : (
        <>
          <p className="font-semibold">
            No. {today.number} · {gradeAndPar(today)}
          </p>
          <p className="mt-1 text-sm text-muted">
            One deal for everybody. Your first finished game goes on the board, until{" "}
            {localDeadline(today.closesAt)}.
          </p>
        </>
      )}
    </>
  );
}
