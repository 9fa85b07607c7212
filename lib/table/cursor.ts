import { COLUMNS, isColumn, type Pile } from "@/lib/engine/pile";
import { pilesOf, type Position } from "@/lib/engine/position";
import { type Layout, pileOrigin } from "./layout";

export type Direction = "left" | "right" | "up" | "down";

/** The pile that an arrow leads to. There are two rows, and each wraps round. */
export function nextPile(layout: Layout, position: Position, from: Pile, way: Direction): Pile {
  // The rows are the same whichever way the screen is turned.
  const x = (pile: Pile): number => pileOrigin({ ...layout, beside: false }, pile).x;
  const upper = pilesOf(position)
    .filter((pile) => !isColumn(pile))
    .sort((a, b) => x(a) - x(b));
  const [row, otherRow]: [readonly Pile[], readonly Pile[]] = isColumn(from)
    ? [COLUMNS, upper]
    : [upper, COLUMNS];
  if (way === "left" || way === "right") {
    return row.at((row.indexOf(from) + (way === "left" ? -1 : 1)) % row.length)!;
  }
  const distance = (pile: Pile): number => Math.abs(x(pile) - x(from));
  return otherRow.reduce((best, pile) => (distance(pile) < distance(best) ? pile : best));
}
