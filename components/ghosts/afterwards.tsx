// What a finished game says of ghosts: how its race went, and the ways to the next one.
import { Ghost } from "lucide-react";
import type { ReactNode } from "react";
import { useShareLink } from "@/components/review/ShareReplay";
import { CopyButton } from "@/components/ui/CopyButton";
import { Notice } from "@/components/ui/Panel";
import { rich } from "@/components/ui/rich";
import type { Game } from "@/lib/game/game";
import type { GameLog } from "@/lib/game/log";
import { replay } from "@/lib/game/replay";
import type { GameState } from "@/lib/game/state";
import { dealName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/ghost";
import { formatClock } from "@/lib/messages/format";
import { conclusionText } from "@/lib/table/gameWords";
import { tenthsOf, verdictOn } from "@/lib/table/ghost";

export function GhostVerdict({ own, ghost }: { own: GameState; ghost: GameLog }): ReactNode {
  const href = useShareLink(ghost, "replay");
  const replayed = replay(ghost);
  if (!replayed.ok) return null;
  const rival = replayed.value;
  const tenths = Math.abs(tenthsOf(own) - tenthsOf(rival));
  const gap = tenths < 600 ? t("seconds", { seconds: tenths / 10 }) : formatClock(100 * tenths);
  return (
    <Notice className="mt-3 flex items-center gap-3">
      <Ghost aria-hidden className="shrink-0 text-accent" />
      <p>
        <strong className="block text-lg leading-tight">
          {t("verdict", { verdict: verdictOn(own, rival), gap })}
        </strong>{" "}
        {rich(t, "its-game", {
          conclusion: conclusionText(rival),
          time: formatClock(rival.timeMs),
          moves: rival.moves,
          link: (text) => (
            <a className="link" href={href}>
              {text}
            </a>
          ),
        })}
      </p>
    </Notice>
  );
}

/** Hands over a link on which a friend races this game. */
export function BeatMyGame({ game: { log, state } }: { game: Game }): ReactNode {
  const link = useShareLink(log, "ghost");
  const challenge = t("challenge", {
    deal: dealName(log.deal),
    time: formatClock(state.timeMs),
    moves: state.moves,
  });
  return (
    <CopyButton
      share
      variant="quiet"
      className="px-1!"
      label={t("beat-mine")}
      text={link ? () => `${challenge}\n${link}` : undefined}
    />
  );
}
