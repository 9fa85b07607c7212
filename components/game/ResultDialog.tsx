import { Ghost } from "lucide-react";
import type { ReactNode } from "react";
import { AfterDaily } from "@/components/daily/AfterDaily";
import { Reminder } from "@/components/daily/Reminder";
import { BeatMyGame, GhostVerdict } from "@/components/ghosts/afterwards";
import { ShareReplay } from "@/components/review/ShareReplay";
import { useFromHistory } from "@/components/site/useFromHistory";
import { Button, ButtonLink } from "@/components/ui/Button";
import { CopyButton } from "@/components/ui/CopyButton";
import { Dialog } from "@/components/ui/Dialog";
import { PerfectMark } from "@/components/ui/PerfectMark";
import { rich } from "@/components/ui/rich";
import { sourceAmong } from "@/lib/client/daily/dailyLock";
import type { OpenDaily } from "@/lib/client/play/dailies";
import { pictureOf, shareText } from "@/lib/client/review/shareText";
import { personalBests } from "@/lib/client/storage/history";
import { isDealNumber } from "@/lib/engine/deal";
import { type GameLog, rankedDate } from "@/lib/game/log";
import { isPerfect, type Par } from "@/lib/game/par";
import { type Outcome, outcomeOf, scoreLines } from "@/lib/game/score";
import { CLASSIC_DEALS } from "@/lib/game/series";
import { t as common } from "@/lib/messages/en/common";
import { t as frame } from "@/lib/messages/en/game";
import { t as ghosts } from "@/lib/messages/en/ghost";
import { t } from "@/lib/messages/en/result";
import { t as table } from "@/lib/messages/en/table";
import { formatClock, formatNumber } from "@/lib/messages/format";
import type { Snapshot } from "@/lib/session/snapshot";
import { endingOf } from "@/lib/table/describe";
import type { GameRequest } from "@/lib/table/gameLink";
import { conclusionText, gameName } from "@/lib/table/gameWords";
import { NextDaily } from "./choices";

interface ResultDialogProps {
  painted: Snapshot;
  dailies: OpenDaily[];
  /** The practice streak, where this game is part of one. */
  streak: number | undefined;
  earlierWin: string | null;
  /** The id of the quickest win of this deal. */
  bestId: string | undefined;
  ghost: GameLog | null;
  onPlayAgain: () => void;
  go: (request: GameRequest) => void;
  onNewDeal: () => void;
  onClose: () => void;
}

export function ResultDialog({ painted, dailies, go, ...props }: ResultDialogProps): ReactNode {
  const { game } = painted;
  const { log, state } = game;
  const outcome = outcomeOf(state);
  const { won, score, moves, timeMs } = outcome;
  const date = rankedDate(log);
  const bests = useFromHistory(`bests before ${log.id}`, () =>
    personalBests(date ? "daily" : log.rules, log.id),
  );
  const keepsBests = won && bests !== undefined && (date !== null || "number" in log.deal);
  const openDaily = sourceAmong(dailies, state.start);
  const bestId = props.bestId ?? (won ? log.id : undefined);
  const today = dailies.find((daily) => daily.isToday);
  const nextDaily = dailies.find((daily) => daily.progress !== "finished" && daily.date !== date);
  const next = "number" in log.deal && isDealNumber(log.deal.number + 1) && log.deal.number + 1;
  const inOrder = next && next <= CLASSIC_DEALS;

  const buttons = (dayStreak: number): ReactNode => (
    <div className="mt-3 grid-fit-2 gap-2">
      <CopyButton
        share
        label={t("share")}
        text={() => shareText(game, painted, location.origin, dayStreak)}
      />
      <ShareReplay log={log} openDaily={openDaily} />
      <ButtonLink href={`/replay/${log.id}?review`}>{t("review")}</ButtonLink>
      {date ? (
        <ButtonLink href={`/leaderboard?date=${date}`}>{common("leaderboard")}</ButtonLink>
      ) : (
        <Button onClick={props.onPlayAgain}>{t("play-again")}</Button>
      )}
      <Button
        {...emphasis(!inOrder)}
        className={next ? "" : "col-span-full"}
        onClick={props.onNewDeal}
      >
        {date ? frame("practice") : table("new-deal")}
      </Button>
      {next && (
        <Button
          {...emphasis(Boolean(inOrder))}
          onClick={() => go({ type: "deal", deal: { number: next }, level: log.rules })}
        >
          {t("next-number", { number: String(next) })}
        </Button>
      )}
      {!date && bestId && (
        <div className="col-span-full flex flex-wrap *:flex-1">
          <ButtonLink variant="quiet" className="px-1!" href={`/ghost/${bestId}`}>
            <Ghost aria-hidden /> {ghosts("race-best")}
          </ButtonLink>
          {won && !openDaily && <BeatMyGame game={game} />}
        </div>
      )}
      {nextDaily && (
        <Button
          variant="quiet"
          className="col-span-full"
          onClick={() => go({ type: "daily", date: nextDaily.date })}
        >
          {nextDaily.isToday ? t("today-waits") : t("yesterday-waits")}
        </Button>
      )}
    </div>
  );

  return (
    <Dialog sudden title={endingOf(state)} onClose={props.onClose}>
      <div className="flex flex-col">
        <p className="-mt-3 text-sm text-muted">
          {won
            ? gameName(log)
            : t("game-and-conclusion", { game: gameName(log), conclusion: conclusionText(state) })}
        </p>
        <dl className="mt-[0.75rem] grid-fit-3 gap-x-2 gap-y-[0.75rem] text-center">
          <Headline
            name="score"
            value={formatNumber(score)}
            best={keepsBests && score > (bests?.score ?? -1)}
          />
          <Headline
            name="time"
            value={formatClock(timeMs)}
            best={keepsBests && timeMs < (bests?.timeMs ?? Infinity)}
          />
          <Headline
            name="moves"
            value={String(moves)}
            best={keepsBests && moves < (bests?.moves ?? Infinity)}
          />
        </dl>
        {won && <AgainstPar outcome={outcome} known={painted} />}
        {props.ghost && <GhostVerdict own={state} ghost={props.ghost} />}
        {props.streak !== undefined && (
          <p className="mt-1 text-center text-sm text-muted">
            <strong className="block text-ink">{t("streak", { streak: props.streak })}</strong>
            {props.earlierWin}
          </p>
        )}
        <p className="mt-2 text-center">
          <span role="img" aria-label={t("picture")} translate="no" className="block text-xl">
            {pictureOf(game, painted)}
          </span>
          <span aria-hidden className="block text-xs text-muted">
            {t("picture-key")}
          </span>
        </p>
        <dl
          className={`mt-3 text-sm tabular-nums ${date ? "order-last" : "[@media(height<48rem)]:order-last"}`}
        >
          {scoreLines(state).map(({ label, points }) => (
            <div key={label} className="flex justify-between border-t border-line py-1">
              <dt className="text-muted">{label}</dt>
              <dd className="font-semibold">
                {points < 0
                  ? t("loss", { points: -points })
                  : t("gain", { points: Math.abs(points) })}
              </dd>
            </div>
          ))}
        </dl>
        {date ? <AfterDaily date={date}>{buttons}</AfterDaily> : buttons(0)}
        {date && <Reminder />}
        {today?.progress === "finished" && (
          <p className="mt-3 text-center text-sm text-muted">
            <NextDaily at={today.endsAt} />
          </p>
        )}
      </div>
    </Dialog>
  );
}

/** The main button is where Enter leads. */
function emphasis(isMain: boolean): object {
  return isMain ? { "data-autofocus": true, variant: "primary" } : {};
}

export function AgainstPar({ outcome, known }: { outcome: Outcome; known: Par }): ReactNode {
  const { par, parProven } = known;
  if (par === null) return null;
  const over = outcome.moves - par;
  const values = {
    b: (words: ReactNode) => <strong className="text-ink">{words}</strong>,
    by: Math.abs(over),
    par,
  };
  if (isPerfect(outcome, known)) {
    return (
      <p className="mt-2 rounded-2xl bg-warning-soft p-2 text-center text-sm">
        <PerfectMark /> {rich(t, "perfect", values)}
      </p>
    );
  }
  const [level, above] = parProven
    ? (["at-proven-par", "over-proven-par"] as const)
    : (["at-par", "over-par"] as const);
  return (
    <p className="mt-2 text-center text-sm text-muted">
      {rich(t, over === 0 ? level : over > 0 ? above : "under-par", values)}
    </p>
  );
}

function Headline({
  name,
  value,
  best,
}: {
  name: "score" | "time" | "moves";
  value: string;
  best: boolean;
}): ReactNode {
  return (
    <div className="relative rounded-2xl bg-sunken pt-[0.6rem] pb-3">
      <dt className="text-sm font-medium text-muted">{table(name)}</dt>
      <dd>
        <span
          data-result={name}
          className="font-display text-2xl/none font-semibold sm:text-3xl/none"
        >
          {value}
        </span>
        {best && (
          <span className="absolute -top-[0.5rem] left-1/2 -translate-x-1/2 rounded-full bg-gold px-2 text-xs font-bold whitespace-nowrap text-on-gold">
            {t("new-best")}
          </span>
        )}
      </dd>
    </div>
  );
}
