import type { ReactNode } from "react";
import { LeagueStandings } from "@/components/leagues/LeagueStandings";
import { DailyStanding } from "@/components/leaderboard/DailyStanding";
import { useLoaded } from "@/components/site/useLoaded";
import { Button, ButtonLink } from "@/components/ui/Button";
import { CopyButton } from "@/components/ui/CopyButton";
import { Dialog } from "@/components/ui/Dialog";
import type { Sitting } from "@/lib/client/play/sitting";
import { personalBests } from "@/lib/client/storage/history";
import { dailyDate } from "@/lib/game/log";
import { outcomeOf, scoreLines } from "@/lib/game/score";
import { counted, dealName, formatClock, formatNumber } from "@/lib/game/wording";
import { endingOf } from "@/lib/table/describe";
import type { Wish } from "@/lib/table/gameLink";
import { againstPar, shareText } from "@/lib/table/shareText";
import { NextDaily } from "./NextDaily";
import type { OpenDaily } from "./useDailies";

interface ResultDialogProps {
  sitting: Sitting;
  dailies: OpenDaily[];
  go: (wish: Wish) => void;
  onNewDeal: () => void;
  onPlayAgain: () => void;
  onClose: () => void;
}

export function ResultDialog({ sitting, dailies, go, ...props }: ResultDialogProps): ReactNode {
  const { game, par } = sitting;
  const { log, state } = game;
  const { won, score, moves, timeMs } = outcomeOf(state);
  const date = log.kind === "daily" ? dailyDate(log.deal) : null;
  const bests = useLoaded(log.id, () => personalBests(date ? "daily" : log.rules, log.id));
  const keepsBests = won && bests !== undefined && (date !== null || "number" in log.deal);
  const today = dailies.find((daily) => daily.isToday);
  const nextDaily = dailies.find((daily) => daily.progress !== "finished" && daily.date !== date);

  return (
    <Dialog title={endingOf(state)} onClose={props.onClose}>
      <p className="-mt-3 text-sm text-muted">{dealName(log.deal)}</p>
      <dl className="mt-3 grid grid-cols-3 gap-2 text-center">
        <Headline
          name="Score"
          value={formatNumber(score)}
          best={keepsBests && score > (bests?.score ?? -1)}
        />
        <Headline
          name="Time"
          value={formatClock(timeMs)}
          best={keepsBests && timeMs < (bests?.timeMs ?? Infinity)}
        />
        <Headline
          name="Moves"
          value={String(moves)}
          best={keepsBests && moves < (bests?.moves ?? Infinity)}
        />
      </dl>
      {won && par !== null && (
        <p className="mt-2 text-center text-sm text-muted">
          <strong className="text-ink">{againstPar(moves, par)}</strong>: the best known{" "}
          {moves < par ? "was" : "is"} {counted(par, "move")}.
        </p>
      )}
      <dl className="my-3 text-sm tabular-nums">
        {scoreLines(state).map(({ label, points }) => (
          <div key={label} className="flex justify-between border-t border-line py-1">
            <dt className="text-muted">{label}</dt>
            <dd className="font-semibold">
              {points < 0 ? "−" : "+"}
              {formatNumber(Math.abs(points))}
            </dd>
          </div>
        ))}
      </dl>
      {date && <DailyStanding date={date} />}
      {date && <LeagueStandings date={date} />}

      <div className="mt-3 grid grid-cols-2 gap-2">
        <CopyButton share label="Share" text={() => shareText(game, par, location.origin)} />
        <ButtonLink href={`/replay/${log.id}?review`}>Review</ButtonLink>
        {date ? (
          <ButtonLink href={`/leaderboard?date=${date}`}>Leaderboard</ButtonLink>
        ) : (
          <Button onClick={props.onPlayAgain}>Play again</Button>
        )}
        <Button data-autofocus variant="primary" onClick={props.onNewDeal}>
          {date ? "Practice" : "New deal"}
        </Button>
        {nextDaily && (
          <Button
            variant="quiet"
            className="col-span-2"
            onClick={() => go({ type: "daily", date: nextDaily.date })}
          >
            {nextDaily.isToday ? "Today’s" : "Yesterday’s"} daily is waiting
          </Button>
        )}
      </div>
      {today?.progress === "finished" && (
        <p className="mt-3 text-center text-sm text-muted">
          <NextDaily at={today.endsAt} />
        </p>
      )}
    </Dialog>
  );
}

function Headline({
  name,
  value,
  best,
}: {
  name: string;
  value: string;
  best: boolean;
}): ReactNode {
  return (
    <div className="relative rounded-2xl bg-sunken pt-2 pb-3">
      <dt className="text-sm font-medium text-muted">{name}</dt>
      <dd>
        <span
          data-result={name.toLowerCase()}
          className="font-display text-2xl/none font-semibold sm:text-3xl/none"
        >
          {value}
        </span>
        {best && (
          <span className="absolute -top-2 left-1/2 -translate-x-1/2 rounded-full bg-gold px-2 text-xs font-bold whitespace-nowrap text-on-gold">
            New best
          </span>
        )}
      </dd>
    </div>
  );
}
