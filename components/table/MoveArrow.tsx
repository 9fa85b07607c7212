import type { ReactNode } from "react";
import { landingPile, type Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { cardOrigin, type Layout } from "@/lib/table/layout";

interface MoveArrowProps {
  layout: Layout;
  position: Position;
  move: Move;
}

/** Marks where a move ends, and draws the way there. */
export function MoveArrow({ layout, position, move }: MoveArrowProps): ReactNode {
  const pile = landingPile(position, move);
  const from = cardOrigin(layout, position, move.from);
  const to = cardOrigin(layout, position, pile);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const { width, height } = layout.card;
  const unit = Math.max(3, width / 20);
  const neck = length - 4.5 * unit;
  const outline = `M0 ${-unit / 2}L${neck} ${-unit}v${-1.8 * unit}L${length} 0L${neck} ${2.8 * unit}V${unit}L0 ${unit / 2}z`;
  return (
    <>
      <div
        className="pile-mark"
        data-mark="target"
        data-to={pile}
        style={{ translate: `${to.x}px ${to.y}px` }}
      />
      <svg aria-hidden className="move-arrow absolute inset-0 size-full">
        <path
          d={outline}
          transform={`translate(${from.x + width / 2} ${from.y + height * 0.65}) rotate(${(angle * 180) / Math.PI})`}
          className="fill-gold stroke-on-gold"
          strokeWidth="1.5"
          strokeLinejoin="round"
        />
      </svg>
    </>
  );
}
