import { isColumn, type Pile } from "@/lib/engine/pile";
import { pilesOf, type Position } from "@/lib/engine/position";
import { type Layout, MARGIN, pileOrigin, pileSpots, type Point } from "./layout";

export interface Hit {
  readonly pile: Pile;
  /** The cards from the one that was hit to the top of its pile; 0 on bare table. */
  readonly count: number;
}

/** A column reaches down to the table's edge, so that nobody has to aim. */
function pileBottom(layout: Layout, pile: Pile): number {
  return isColumn(pile) ? layout.table.height : pileOrigin(layout, pile).y + layout.card.height;
}

export function hitTest(layout: Layout, position: Position, { x, y }: Point): Hit | null {
  const pile = pilesOf(position).find((each) => {
    const origin = pileOrigin(layout, each);
    const offCentre = Math.abs(x - origin.x - layout.card.width / 2);
    return (
      offCentre <= layout.pitch / 2 + 1 && y >= origin.y - MARGIN && y <= pileBottom(layout, each)
    );
  });
  if (!pile) return null;
  const spot = pileSpots(layout, position, pile).findLast(
    (each) => y >= each.y && y <= each.y + each.height,
  );
  return { pile, count: spot?.count ?? 0 };
}

/** The piles under a card whose corner is at `corner`, the most overlapped first. */
export function overlappedPiles(layout: Layout, position: Position, corner: Point): Pile[] {
  const { width, height } = layout.card;
  return pilesOf(position)
    .map((pile) => {
      const { x, y } = pileOrigin(layout, pile);
      const across = width - Math.abs(corner.x - x);
      const down = Math.min(corner.y + height, pileBottom(layout, pile)) - Math.max(corner.y, y);
      return { pile, area: Math.max(0, across) * Math.max(0, down) };
    })
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area)
    .map(({ pile }) => pile);
}
