import { CircleCheck } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import type { Commands } from "@/components/play/Bars";
import { Banner } from "@/components/play/notices";
import { later, onDemand } from "@/components/play/onDemand";
import { PlayArea } from "@/components/play/PlayArea";
import { useChanges, usePainted } from "@/components/play/useSession";
import { useFromHistory } from "@/components/site/useFromHistory";
import { useSettings } from "@/components/table/useSettings";
import { Button } from "@/components/ui/Button";
import type { OpenDaily } from "@/lib/client/play/dailies";
import { mayWantLargePrint } from "@/lib/client/play/settings";
import { playAgain, requestGame, type Solo } from "@/lib/client/play/solo";
import { KINDS } from "@/lib/game/kinds";
import { dailyDate, type GameLog, rankedDate } from "@/lib/game/log";
import { hasMove } from "@/lib/game/statsSummary";
import { dealName, levelName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/game";
import { t as rules } from "@/lib/messages/en/rules";
import { formatDay, formatList } from "@/lib/messages/format";
import type { GameSession } from "@/lib/session/session";
import { isBegun, type Snapshot } from "@/lib/session/snapshot";
import { dealLink, type GameRequest } from "@/lib/table/gameLink";
import { gradeAndPar, usePracticeLevel } from "./choices";
import { quickestWin, useRecord, wonBefore } from "./useRecord";

const DealNumberDialog = onDemand(async () => (await import("./GamesDialog")).DealNumberDialog);
const GamesDialog = onDemand(async () => (await import("./GamesDialog")).GamesDialog);
const LargePrintOffer = onDemand(async () => (await import("./LargePrintOffer")).LargePrintOffer);
const ResultDialog = onDemand(async () => (await import("./ResultDialog")).ResultDialog);
const loadGhosts = later(() => import("@/lib/client/storage/ghosts"));
const GhostStrip = lazy(() =>
  import("@/components/ghosts/GhostStrip").then(
    ({ GhostStrip }) => ({ default: GhostStrip }),
    () => ({ default: (): ReactNode => null }),
  ),
);

interface SoloGameProps extends Solo {
  session: GameSession;
  dailies: OpenDaily[];
}

/** A daily or a practice game, with the ways from it to other games. */
export function SoloGame(props: SoloGameProps): ReactNode {
  const { session, waiting, dropped, dailies } = props;
  const painted = usePainted(session);
  const { log, state } = painted.game;
  const [dialog, setDialog] = useState<"games" | "number" | "result" | "print" | null>(() =>
    mayWantLargePrint() ? "print" : null,
  );
  const close = (): void => setDialog(null);
  useChanges(session, ({ type }) => type === "end" && setDialog("result"));

  const [date, ranked] = [dailyDate(log.deal), rankedDate(log)];
  const daily = dailies.find((each) => each.date === ranked);
  const chosenLevel = usePracticeLevel();
  const level = date ? chosenLevel : log.rules;
  const { grade } = useSettings();
  const begun = isBegun(painted);
  const putAside = !begun && !ranked && props.putAside;
  const over = state.status !== "playing";
  // A board of the player's own is of no level's record.
  const record = useRecord(!ranked && (date || "number" in log.deal) ? log.rules : null);
  const ghost =
    useFromHistory(ranked ? null : log.id, async () => (await loadGhosts())?.ghostOf(log.id)) ??
    null;
  const earlierWin = "number" in log.deal ? wonBefore(record, log.deal.number, log.id) : null;

  // The address always names the game on the table, so that a reload or a copied link finds it.
  const address = dealLink(log.deal, log.rules);
  const isToday = daily?.isToday ?? ranked !== null;
  useEffect(() => {
    const namesToday = ["/", "/daily"].includes(location.pathname);
    if (!(isToday && namesToday)) history.replaceState(null, "", address);
  }, [address, isToday]);
  useEffect(() => {
    if (date && !over) return;
    import("@/lib/client/play/dealer").then(
      ({ prepareNumber }) => prepareNumber(level, grade),
      // The next deal is then proven when it is asked for.
      () => undefined,
    );
  }, [date, over, level, grade]);

  function go(request: GameRequest): void {
    close();
    requestGame(request);
  }
  function again(): void {
    const id = playAgain();
    if (ghost) void loadGhosts().then((ghosts) => ghosts?.keepGhost(id, ghost));
  }
  const newDeal = (): void => go({ type: "new", level });
  const toDaily = (): void => void (ranked || go({ type: "daily" }));
  const toPractice = (): void => void (ranked && go({ type: "practice", level }));
  function commands(now: Snapshot): Commands {
    const dealsAnew = isBegun(now) && KINDS[log.kind].restart === "new-game";
    return {
      games: () => setDialog("games"),
      dealByNumber: () => setDialog("number"),
      newDeal,
      ...(!isBegun(now) && { daily: toDaily, practice: toPractice }),
      ...((dealsAnew || now.game.state.status !== "playing") && { restart: again }),
    };
  }

  const day = date && formatDay(date, { day: "numeric", month: "short" });
  return (
    <>
      <PlayArea
        {...{ session, painted, commands }}
        title={day ? rules("daily-deal", { day }) : dealName(log.deal)}
        subtitle={waiting ? t("dealing") : daily ? gradeAndPar(daily) : subtitleOf(painted)}
        marks={<Marks earlierWin={earlierWin} streak={record?.streak ?? 0} />}
        greeting={earlierWin}
        strip={
          ghost && (
            <Suspense>
              <GhostStrip {...{ ghost, session, painted }} />
            </Suspense>
          )
        }
        newDaily={dailies.some((each) => each.isToday && each.progress === "new" && each !== daily)}
        onCelebrated={() => setDialog("result")}
        banner={
          (putAside || dropped.length > 0) && (
            <Banner
              key={dropped.length}
              title={putAside ? t("put-aside", { deal: dealName(putAside.deal) }) : t("list-full")}
              detail={dropped.length > 0 && droppedText(dropped)}
            >
              {putAside && (
                <Button onClick={() => go({ type: "saved", id: putAside.id })}>
                  {t("bring-back")}
                </Button>
              )}
            </Banner>
          )
        }
        actions={
          <>
            {!begun && !ghost && (
              <div
                role="group"
                aria-label={t("game")}
                className="game-switch flex shrink-0 rounded-full bg-black/30 text-[0.875em]"
              >
                <Side label={t("daily")} chosen={Boolean(ranked)} choose={toDaily} />
                <Side label={t("practice")} chosen={!ranked} choose={toPractice} />
              </div>
            )}
            {over && (
              <Button variant="gold" onClick={() => setDialog("result")}>
                {t("result")}
              </Button>
            )}
          </>
        }
      />
      {dialog === "games" && <GamesDialog dailies={dailies} go={go} onClose={close} />}
      {dialog === "print" && <LargePrintOffer onClose={close} />}
      {dialog === "number" && <DealNumberDialog level={level} go={go} onClose={close} />}
      {dialog === "result" && (
        <ResultDialog
          {...{ painted, dailies, go, earlierWin, ghost }}
          bestId={"number" in log.deal ? quickestWin(record, log.deal.number) : undefined}
          onPlayAgain={again}
          streak={record?.streak}
          onNewDeal={newDeal}
          onClose={close}
        />
      )}
    </>
  );
}

function Marks({ earlierWin, streak }: { earlierWin: string | null; streak: number }): ReactNode {
  return (
    <>
      {earlierWin && (
        <span role="img" aria-label={earlierWin} title={earlierWin}>
          <CircleCheck aria-hidden className="size-[1em] text-gold" />
        </span>
      )}
      {streak > 0 && (
        <span className="rounded-full bg-black/30 px-[0.5em] text-[0.72em] font-semibold text-gold">
          {t("in-a-row", { streak })}
        </span>
      )}
    </>
  );
}

function Side(props: { label: string; chosen: boolean; choose: () => void }): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={props.chosen}
      onClick={props.choose}
      className="rounded-full border border-transparent font-semibold aria-pressed:bg-chalk aria-pressed:text-on-gold"
    >
      {props.label}
    </button>
  );
}

function droppedText(logs: readonly GameLog[]): string {
  const deals = formatList(
    logs.map(({ deal }) => dealName(deal)),
    "conjunction",
  );
  return t("dropped", { deals, losses: logs.filter(hasMove).length });
}

function subtitleOf({ game: { log }, par }: Snapshot): string {
  const practice = "daily" in log.deal ? t("unranked") : levelName(log.rules);
  const name = rankedDate(log) ? t("daily") : practice;
  return par === null ? name : t("with-par", { name, par });
}
