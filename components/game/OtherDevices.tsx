import { type ReactNode, useEffect, useId, useState } from "react";
import { useStore } from "@/components/site/useStore";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { outcomeOf } from "@/lib/client/account/copies";
import { followTable } from "@/lib/client/account/followTable";
import type { SavedGame } from "@/lib/client/storage/savedGames";
import { unwrap } from "@/lib/engine/result";
import { conclusionOf } from "@/lib/game/conclusion";
import type { CopyInPlay } from "@/lib/game/copies";
import { KINDS } from "@/lib/game/kinds";
import { replay } from "@/lib/game/replay";
import { t } from "@/lib/messages/en/devices";
import { formatClock, formatDayAndTime, formatNumber } from "@/lib/messages/format";
import type { GameSession } from "@/lib/session/session";

/** Keeps a signed-in player's table in step with their other devices, and says what those did. */
export function OtherDevices({ session }: { session: GameSession }): ReactNode {
  const [follower] = useState(() => followTable(session));
  useEffect(() => follower.start(), [follower]);
  const news = useStore(follower.news, null);
  if (!news) return null;
  if (news.type === "moved-on") {
    return <MovedOn game={news.game} onClose={() => follower.news.set(null)} />;
  }
  return <Choice rivals={news.rivals} choose={(at) => void follower.choose(news.rivals, at)} />;
}

/** The cards have changed unasked. As a dialog, it also stops a clock that nobody is watching. */
function MovedOn({ game, onClose }: { game: SavedGame; onClose: () => void }): ReactNode {
  const conclusion = conclusionOf(unwrap(replay(game.log)));
  return (
    <Dialog sudden title={t("moved-on", { conclusion })} onClose={onClose}>
      <p className="mb-4 text-muted">{t("moved-on-text", { conclusion })}</p>
      <Figures game={game} />
      <Button data-autofocus variant="primary" className="mt-5 w-full" onClick={onClose}>
        {t("go-on", { conclusion })}
      </Button>
    </Dialog>
  );
}

interface ChoiceProps {
  /** The first is the one on the table. */
  rivals: readonly CopyInPlay[];
  choose: (index: number) => void;
}

function Choice({ rivals, choose }: ChoiceProps): ReactNode {
  const id = useId();
  const playedLast = Math.max(...rivals.map(({ playedAt }) => playedAt));
  const { oneAttempt } = KINDS[rivals[0]!.log.kind];
  return (
    // Closing is a choice too, or a daily could go on without the other copy's cost.
    <Dialog sudden title={t("choose")} onClose={() => choose(0)}>
      <p className="text-muted">{t(oneAttempt ? "choose-daily" : "choose-practice")}</p>
      <ul className="mt-4 flex flex-col gap-3">
        {rivals.map((copy, index) => {
          const isLast = copy.playedAt === playedLast;
          const after = oneAttempt && outcomeOf(rivals, copy);
          return (
            <li key={index} className="flex flex-col gap-2 rounded-2xl border border-line p-3">
              <div className="flex flex-wrap items-baseline justify-between gap-x-3">
                <h3 id={id + index} className="font-semibold">
                  {t(index === 0 ? "here" : "elsewhere")}
                </h3>
                <p className="text-sm text-muted">
                  {t("last-played", { time: formatDayAndTime(copy.playedAt) })}
                </p>
              </div>
              <Figures game={copy} />
              {after && <p className="text-sm text-muted">{costOf(after)}</p>}
              <Button
                aria-describedby={id + index}
                data-autofocus={isLast || undefined}
                variant={isLast ? "primary" : "secondary"}
                onClick={() => choose(index)}
              >
                {t("take")}
              </Button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

function costOf({ log, clockMs }: SavedGame): string {
  const { moves, hints } = unwrap(replay(log));
  return t("cost", { moves, hints, time: formatClock(clockMs) });
}

function Figures({ game }: { game: SavedGame }): ReactNode {
  const { moves, hints, position } = unwrap(replay(game.log));
  const figures = [
    [t("cards-up"), formatNumber(position.foundations.flat().length)],
    [t("moves"), formatNumber(moves)],
    [t("time"), formatClock(game.clockMs)],
    [t("hints"), formatNumber(hints)],
  ];
  return (
    <dl className="flex flex-wrap justify-around gap-x-3 gap-y-1 rounded-xl bg-sunken px-2 py-2 text-center">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt className="text-xs font-semibold text-muted">{label}</dt>
          <dd className="text-lg font-semibold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
