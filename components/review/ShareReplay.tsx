import { type ReactNode, useEffect, useState } from "react";
import { CopyButton } from "@/components/ui/CopyButton";
import type { Daily } from "@/lib/api/daily";
import { shareLink } from "@/lib/client/review/replayLink";
import type { GameLog } from "@/lib/game/log";
import { t } from "@/lib/messages/en/replay";
import { formatDayAndTime } from "@/lib/messages/format";

interface ShareReplayProps {
  log: GameLog;
  /** The daily that the game is of, while its leaderboard is open. */
  openDaily: Daily | null;
}

/** Hands over a link that carries the whole game, and says when friends can open it. */
export function ShareReplay({ log, openDaily }: ShareReplayProps): ReactNode {
  const link = useShareLink(log, "replay");
  return (
    <>
      <CopyButton share label={t("share-replay")} text={link ? () => link : undefined} />
      {openDaily && (
        <p className="col-span-full text-sm text-muted">
          {t("share-locked", { moment: formatDayAndTime(openDaily.closesAt) })}
        </p>
      )}
    </>
  );
}

/** Undefined until the game is packed. */
export function useShareLink(log: GameLog, page: "replay" | "ghost"): string | undefined {
  const [packed, setPacked] = useState<{ log: GameLog; link: string }>();
  useEffect(() => void shareLink(log, page).then((link) => setPacked({ log, link })), [log, page]);
  return packed?.log === log ? packed.link : undefined;
}
