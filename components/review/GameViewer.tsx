import { ArrowLeft, Ghost } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import useSWRImmutable from "swr/immutable";
import { BeatMyGame } from "@/components/ghosts/afterwards";
import { CardWords } from "@/components/learn/CardWords";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Switch } from "@/components/ui/controls";
import { Notice, Panel } from "@/components/ui/Panel";
import type { Daily } from "@/lib/api/daily";
import { analysis } from "@/lib/client/analysis";
import { playLink, solverLink } from "@/lib/client/review/positionLink";
import {
  betterMove,
  keyMomentOf,
  type Moment,
  momentsOf,
  verdictText,
} from "@/lib/client/review/reviewText";
import { isWon, type Position } from "@/lib/engine/position";
import type { GameLog } from "@/lib/game/log";
import { lineTimeline, type Stop } from "@/lib/game/timeline";
import { lossWords } from "@/lib/learn/lossWords";
import { t as ghosts } from "@/lib/messages/en/ghost";
import { t as common } from "@/lib/messages/en/common";
import { t } from "@/lib/messages/en/replay";
import { formatDayAndTime } from "@/lib/messages/format";
import { formatBoard } from "@/lib/notation/boardText";
import { LineViewer, TakeAway } from "./LineViewer";
import { ReviewChart } from "./ReviewChart";
import { ReviewPanel } from "./ReviewPanel";
import { ShareReplay } from "./ShareReplay";
import { Stage } from "./Stage";
import { usePlayback } from "./Transport";

interface GameViewerProps {
  log: GameLog;
  stops: readonly Stop[];
  /** While there is one, the review judges the moves that were played, and shows no other. */
  openDaily: Daily | null;
  isOwn: boolean;
  reviewAtOnce: boolean;
}

export function GameViewer(props: GameViewerProps): ReactNode {
  const { log, stops, openDaily, isOwn, reviewAtOnce } = props;
  const [review] = useState(() => analysis.review(stops, reviewAtOnce));
  const state = useSyncExternalStore(review.subscribe, review.snapshot);
  const [wantsBetter, setWantsBetter] = useState<boolean | null>(null);
  const [sideLine, setSideLine] = useState<Stop[] | null>(null);
  const { findings } = state.answer;
  const moments = useMemo(() => momentsOf(stops, findings), [stops, findings]);

  const playback = usePlayback(stops, keyMomentOf(moments)?.before);
  const { index, goTo } = playback;
  const here = moments.findLast(({ before }) => before === index);
  const showsBetter = wantsBetter ?? here !== undefined;
  const { position, start } = stops[index]!.state;
  const finding = findings[index];
  const better = showsBetter && !openDaily ? betterMove(stops, findings, index) : undefined;
  const number = "number" in log.deal ? log.deal.number : undefined;
  const end = stops.at(-1)!.state;
  const reviewed = state.status !== "idle";

  useEffect(() => {
    if (reviewed) bringTableIntoView();
  }, [reviewed]);

  function show(moment: Moment): void {
    goTo(moment.before);
    bringTableIntoView();
  }

  function watchBestLine(): void {
    goTo(index);
    setSideLine(lineTimeline(position, finding!.line!));
  }

  if (sideLine) {
    return (
      <LineViewer stops={sideLine}>
        <h2 className="font-display text-xl font-semibold">
          {t("win-from-there", { moves: sideLine.at(-1)!.state.moves })}
        </h2>
        <Button autoFocus onClick={() => setSideLine(null)}>
          <ArrowLeft aria-hidden />
          {t("back-to-game")}
        </Button>
      </LineViewer>
    );
  }

  const startsOver = isWon(position);
  const fromStart = openDaily ? `/daily/${openDaily.date}` : playLink(start, number);
  const tryAgain = (
    <ButtonLink
      variant={reviewed ? "primary" : "secondary"}
      href={(startsOver || index === 0 ? fromStart : playLink(position))!}
    >
      {t(startsOver ? "play-again" : "try-from-here")}
    </ButtonLink>
  );
  const chart = reviewed && (
    <ReviewChart findings={findings} index={index} marks={moments} onSeek={goTo} />
  );
  const verdict = reviewed && (
    <Panel className="flex flex-col gap-1 p-3!">
      {/* Its height is held, so that the controls below stay under the finger. */}
      <div className="min-h-[4rem] px-1">
        <h2
          className={`font-semibold ${here ? (here.losing ? "text-danger" : "text-warning") : ""}`}
        >
          {here?.title ?? t("this-position")}
        </h2>
        <p className="text-sm">
          {here && `${common("sentence", { text: here.detail })} `}
          {here?.losing && here.stop === index + 1 ? (
            <WhyLost
              before={position}
              after={stops[here.stop]!.state.position}
              isLocked={openDaily !== null}
            />
          ) : (
            verdictText(finding)
          )}
        </p>
      </div>
      <div className="flex flex-wrap gap-2 *:grow *:px-2.5">
        {tryAgain}
        {!openDaily && (
          <Button disabled={!finding?.line?.length} onClick={watchBestLine}>
            {t("best-line")}
          </Button>
        )}
      </div>
    </Panel>
  );
  return (
    <Stage scored {...{ stops, playback, chart, better, verdict }}>
      <ReviewPanel {...{ stops, review, state, moments, index }} onShow={show}>
        {openDaily ? (
          <Notice>{t("better-later", { moment: formatDayAndTime(openDaily.closesAt) })}</Notice>
        ) : (
          reviewed && (
            <Switch label={t("show-better")} checked={showsBetter} onChange={setWantsBetter} />
          )
        )}
      </ReviewPanel>
      {!reviewed && tryAgain}
      <ButtonLink href={location.pathname.replace("replay", "ghost") + location.hash}>
        <Ghost aria-hidden /> {ghosts("race-this")}
      </ButtonLink>
      <Panel className="flex flex-col gap-2 sm:p-4!">
        <h2 className="font-display text-xl font-semibold">{t("share")}</h2>
        <ShareReplay log={log} openDaily={openDaily} />
        {isOwn && !openDaily && end.status === "won" && <BeatMyGame game={{ log, state: end }} />}
        <TakeAway position={position} end={end} number={number} />
        {!openDaily && (
          <ButtonLink variant="quiet" href={solverLink(position)}>
            {t("open-in-solver")}
          </ButtonLink>
        )}
      </Panel>
    </Stage>
  );
}

/** An open daily's review names no better move. */
function WhyLost(props: { before: Position; after: Position; isLocked: boolean }): ReactNode {
  const { before, after, isLocked } = props;
  const { data: facts } = useSWRImmutable(["loss", formatBoard(before), formatBoard(after)], () =>
    analysis.lossFacts(before, after),
  );
  return facts && <CardWords words={lossWords(before, facts, isLocked ? "counted" : "named")} />;
}

/** With the verdict, which on a phone is just above it. */
function bringTableIntoView(): void {
  for (const part of [...document.querySelectorAll("[data-keep-in-view]")].reverse()) {
    part.scrollIntoView({ block: "nearest" });
  }
}
