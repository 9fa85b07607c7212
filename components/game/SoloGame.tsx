import { type ReactNode, useEffect, useState } from "react";
import { onDemand } from "@/components/play/onDemand";
import { PlayArea } from "@/components/play/PlayArea";
import { Button } from "@/components/ui/Button";
import { prepareNumber } from "@/lib/client/play/dealer";
import { newSitting, type Sitting } from "@/lib/client/play/sitting";
import { dailyDate } from "@/lib/game/log";
import { dealName, formatDay, levelName } from "@/lib/game/wording";
import { dealLink, type Wish } from "@/lib/table/gameLink";
import { gradeAndPar } from "./dailyWords";
import { GameSwitch } from "./GameSwitch";
import { usePracticeLevel } from "./LevelPicker";
import { PutAsideBanner } from "./PutAsideBanner";
import type { OpenDaily } from "./useDailies";
import type { Seat } from "./useSitting";

const DealNumberDialog = onDemand(
  async () => (await import("./DealNumberDialog")).DealNumberDialog,
);
const GamesDialog = onDemand(async () => (await import("./GamesDialog")).GamesDialog);
const ResultDialog = onDemand(async () => (await import("./ResultDialog")).ResultDialog);

interface SoloGameProps {
  sitting: Sitting;
  seat: Seat;
  dailies: OpenDaily[];
}

/** A daily or a practice game, with the ways from it to other games. */
export function SoloGame({ sitting, seat, dailies }: SoloGameProps): ReactNode {
  const { game, clock, par } = sitting;
  const { replaced } = seat;
  const { log, state } = game;
  const [dialog, setDialog] = useState<"games" | "number" | "result" | null>(null);
  const close = (): void => setDialog(null);

  const date = dailyDate(log.deal);
  const daily = log.kind === "daily" ? dailies.find((each) => each.date === date) : undefined;
  const chosenLevel = usePracticeLevel();
  const level = date ? chosenLevel : log.rules;
  const unstarted = log.actions.length === 0;
  const over = state.status !== "playing";

  // The address always names the game on the table, so that a reload or a copied link finds it.
  const address = dealLink(log.deal, log.rules);
  const isHome = daily?.isToday ?? log.kind === "daily";
  useEffect(() => {
    const namesToday = ["/", "/daily"].includes(location.pathname);
    if (!(isHome && namesToday)) history.replaceState(null, "", address);
  }, [address, isHome]);
  useEffect(() => {
    if (!date || over) prepareNumber(level);
  }, [date, over, level]);

  function go(wish: Wish): void {
    close();
    seat.go(wish);
  }
  const newDeal = (): void => go({ type: "new", level });
  const playAgain = (): void => seat.sit(newSitting("practice", log.deal, log.rules, par));
  const toDaily = (): void => void (log.kind !== "daily" && go({ type: "daily" }));
  const toPractice = (): void => void (log.kind === "daily" && go({ type: "practice", level }));

  return (
    <>
      <PlayArea
        game={game}
        clock={clock}
        title={
          date
            ? `Daily, ${formatDay(date, { day: "numeric", month: "short" })}`
            : dealName(log.deal)
        }
        subtitle={seat.waiting ? "Dealing…" : daily ? gradeAndPar(daily) : subtitleOf(sitting)}
        newDaily={dailies.some((each) => each.isToday && each.progress === "new" && each !== daily)}
        onChange={(next) => {
          seat.change(next);
          if (next.state.status === "ended") setDialog("result");
        }}
        onCelebrated={() => setDialog("result")}
        commands={{
          games: () => setDialog("games"),
          dealByNumber: () => setDialog("number"),
          newDeal,
          ...(unstarted && { daily: toDaily, practice: toPractice }),
          ...((over || (log.kind === "practice" && !unstarted)) && { restart: playAgain }),
        }}
        banner={unstarted && replaced && <PutAsideBanner game={replaced} go={go} />}
        actions={
          <>
            {unstarted && (
              <GameSwitch
                isDaily={log.kind === "daily"}
                onDaily={toDaily}
                onPractice={toPractice}
              />
            )}
            {over && (
              <Button variant="gold" onClick={() => setDialog("result")}>
                Result
              </Button>
            )}
          </>
        }
      />
      {dialog === "games" && <GamesDialog dailies={dailies} go={go} onClose={close} />}
      {dialog === "number" && <DealNumberDialog level={level} go={go} onClose={close} />}
      {dialog === "result" && (
        <ResultDialog
          {...{ sitting, dailies, go }}
          onNewDeal={newDeal}
          onPlayAgain={playAgain}
          onClose={close}
        />
      )}
    </>
  );
}

function subtitleOf({ game: { log }, par }: Sitting): string {
  const kind =
    log.kind === "daily"
      ? "Daily"
      : "daily" in log.deal
        ? "Practice, unranked"
        : levelName(log.rules);
  return par === null ? kind : `${kind} · par ${par}`;
}
