import type { ReactNode } from "react";
import { Banner } from "@/components/play/Banner";
import { Button } from "@/components/ui/Button";
import type { GameLog } from "@/lib/game/log";
import { dealName } from "@/lib/game/wording";
import type { Wish } from "@/lib/table/gameLink";

export function PutAsideBanner({
  game,
  go,
}: {
  game: GameLog;
  go: (wish: Wish) => void;
}): ReactNode {
  return (
    <Banner title="Put aside" detail={dealName(game.deal)}>
      <Button onClick={() => go({ type: "saved", slot: "replaced" })}>Bring it back</Button>
    </Banner>
  );
}
