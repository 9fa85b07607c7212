import type { HTMLAttributes, ReactNode } from "react";
import { RANK_LETTERS, type Suit } from "@/lib/engine/card";
import { inkOf, pictureStyle } from "./art/sheet";

interface CardProps extends HTMLAttributes<HTMLElement> {
  rank: number;
  suit: Suit;
  /** A small card shows one large pip. */
  small?: boolean;
  fourColours?: boolean;
}

export function Card({ rank, suit, small, fourColours, style, ...rest }: CardProps): ReactNode {
  const ink = inkOf(suit, fourColours);
  const isCourt = rank > 10;
  return (
    <div className="card" data-suit={suit} style={{ color: ink, ...style }} {...rest}>
      <span className="card-index" aria-hidden>
        {/* The width is set, so that a font that arrives late moves nothing. */}
        <span className={rank === 10 ? "w-[0.92em]" : "w-[0.54em]"}>
          {rank === 10 ? "10" : RANK_LETTERS[rank - 1]}
        </span>
        <span className="card-suit" style={pictureStyle("mark", suit, ink)} />
      </span>
      <span
        className={isCourt ? "card-art mb-0" : "card-art"}
        style={pictureStyle(small && !isCourt ? "large pip" : rank, suit, ink)}
      />
    </div>
  );
}
