import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import type { Position } from "@/lib/engine/position";
import type { GameCommand } from "@/lib/table/commands";
import { Banner } from "./Banner";
import { useDeadEnd } from "./useDeadEnd";

interface DeadEndBannerProps {
  position: Position;
  /** The other way out, besides Undo. */
  escape: "newDeal" | "restart";
  run: (command: GameCommand) => void;
}

export function DeadEndBanner({ position, escape, run }: DeadEndBannerProps): ReactNode {
  const deadEnd = useDeadEnd(position);
  if (!deadEnd) return null;
  return (
    <Banner
      title={deadEnd.kind === "no-moves" ? "No moves left" : "No useful moves left"}
      detail={deadEnd.pullBackPossible && "You can still pull a card back."}
    >
      <Button variant="primary" onClick={() => run("undo")}>
        Undo
      </Button>
      <Button onClick={() => run(escape)}>{escape === "newDeal" ? "New deal" : "Restart"}</Button>
    </Banner>
  );
}
