import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/CopyButton";
import type { Position } from "@/lib/engine/position";
import { oldestFirst } from "@/lib/game/stack";
import type { GameState } from "@/lib/game/state";
import { formatBoard } from "@/lib/notation/boardText";
import { formatSolution, type SolutionStyle, suitsCatalogues } from "@/lib/notation/solutionExport";

interface TakeAwayProps {
  position: Position;
  /** The end of the game. Its moves are those that were not undone. */
  end: GameState;
  number?: number;
}

/** Copies the position on show, or the whole game, as other programs read them. */
export function TakeAway({ position, end, number }: TakeAwayProps): ReactNode {
  const moves = (style: SolutionStyle): string =>
    `${formatSolution(
      end.start,
      oldestFirst(end.done).flatMap((step) => step.moves),
      number,
      style,
    )}\n`;
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <CopyButton label="Copy position" text={() => `${formatBoard(position)}\n`} />
      {end.done && <CopyButton label="Copy moves" text={() => moves("complete")} />}
      {end.done && suitsCatalogues(position.rules) && (
        <CopyButton label="Copy in catalogue style" text={() => moves("catalogue")} />
      )}
    </div>
  );
}
