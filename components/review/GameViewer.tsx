import { ArrowLeft } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { CopyButton } from "@/components/ui/CopyButton";
import { Panel } from "@/components/ui/Panel";
import { Switch } from "@/components/ui/Switch";
import { playLink, solverLink } from "@/lib/client/review/positionLink";
import { shareLink } from "@/lib/client/review/replayLink";
import type { Move } from "@/lib/engine/moves";
import { isWon } from "@/lib/engine/position";
import { wasteOf } from "@/lib/game/keyMoments";
import type { GameLog } from "@/lib/game/log";
import { lineTimeline, type Stop } from "@/lib/game/timeline";
import { counted } from "@/lib/game/wording";
import { LineViewer } from "./LineViewer";
import { ReviewChart } from "./ReviewChart";
import { ReviewPanel } from "./ReviewPanel";
import { type Moment, momentsOf, verdictText } from "./reviewText";
import { Stage } from "./Stage";
import { TakeAway } from "./TakeAway";
import { usePlayback } from "./usePlayback";
import { type Review, useReview } from "./useReview";
import { Workbench } from "./Workbench";

interface GameViewerProps {
  log: GameLog;
  stops: readonly Stop[];
  reviewAtOnce: boolean;
}

export function GameViewer({ log, stops, reviewAtOnce }: GameViewerProps): ReactNode {
  const playback = usePlayback(stops);
  const review = useReview(stops, reviewAtOnce);
  const [showsBetter, setShowsBetter] = useState(false);
  const [sideLine, setSideLine] = useState<Stop[] | null>(null);
  const { findings } = review;
  const moments = useMemo(() => momentsOf(stops, findings), [stops, findings]);

  const { index, goTo } = playback;
  const { position, start } = stops[index]!.state;
  const finding = findings[index];
  const better = betterMove(stops, findings, index);
  const number = "number" in log.deal ? log.deal.number : undefined;
  const reviewed = review.status !== "idle";

  function show(moment: Moment): void {
    goTo(moment.before);
    setShowsBetter(true);
    document.querySelector(".card-table")?.closest("section")?.scrollIntoView({ block: "nearest" });
  }

  function watchBestLine(): void {
    goTo(index);
    setSideLine(lineTimeline(position, finding!.line!));
  }

  if (sideLine) {
    return (
      <LineViewer stops={sideLine}>
        <h2 className="font-display text-xl font-semibold">
          A win from there in {counted(sideLine.at(-1)!.state.moves, "move")}
        </h2>
        <Button autoFocus onClick={() => setSideLine(null)}>
          <ArrowLeft aria-hidden />
          Back to the game
        </Button>
      </LineViewer>
    );
  }

  const tryAgain = (
    <ButtonLink
      variant={reviewed ? "primary" : "secondary"}
      href={(isWon(position) || index === 0 ? playLink(start, number) : playLink(position))!}
    >
      {isWon(position) ? "Play this deal again" : "Try again from here"}
    </ButtonLink>
  );
  const chart = reviewed && (
    <ReviewChart judgements={findings} index={index} marks={moments} onSeek={goTo} />
  );
  return (
    <Workbench
      stage={
        <Stage scored {...{ stops, playback, chart }} better={showsBetter ? better : undefined} />
      }
    >
      {reviewed && (
        <Panel className="flex flex-col gap-1 p-3!">
          <h2 className="sr-only">This position</h2>
          <p className="px-1 text-sm font-medium">{verdictText(finding)}</p>
          <div className="mt-1 flex gap-2 *:grow">
            {tryAgain}
            <Button disabled={!finding?.line?.length} onClick={watchBestLine}>
              Best line
            </Button>
          </div>
        </Panel>
      )}
      <ReviewPanel {...{ stops, review, moments, index }} onShow={show}>
        {reviewed && (
          <Switch label="Show better moves" checked={showsBetter} onChange={setShowsBetter} />
        )}
      </ReviewPanel>
      {!reviewed && tryAgain}
      <Panel className="flex flex-col gap-2 sm:p-4!">
        <h2 className="font-display text-xl font-semibold">Share</h2>
        <CopyButton share label="Share this replay" text={() => shareLink(log)} />
        <TakeAway position={position} end={stops.at(-1)!.state} number={number} />
        <ButtonLink variant="quiet" href={solverLink(position)}>
          Open this position in the solver
        </ButtonLink>
      </Panel>
    </Workbench>
  );
}

/** The first move of the best line, unless what was played is known to be as good. */
function betterMove(
  stops: readonly Stop[],
  findings: Review["findings"],
  index: number,
): Move | undefined {
  const playedWell = wasteOf(stops, findings, index + 1) === 0;
  return playedWell ? undefined : findings[index]?.line?.[0];
}
