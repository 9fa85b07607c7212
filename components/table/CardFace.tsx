import { memo, type ReactNode } from "react";
import { RANK_LETTERS, type Suit } from "@/lib/engine/card";
import { CourtFigure } from "./CourtFigure";
import { Pip, SuitMark } from "./SuitMark";

/** For ranks two to ten: the heights of the pips down each side, and down the middle. */
const PIP_ROWS: Record<number, [sides: number[], middle: number[]]> = {
  2: [[], [27, 73]],
  3: [[], [20, 50, 80]],
  4: [[25, 75], []],
  5: [[22, 78], [50]],
  6: [[20, 50, 80], []],
  7: [[20, 50, 80], [35]],
  8: [
    [20, 50, 80],
    [35, 65],
  ],
  9: [[16, 38.7, 61.3, 84], [50]],
  10: [
    [16, 38.7, 61.3, 84],
    [27, 73],
  ],
};

interface CardFaceProps {
  rank: number;
  suit: Suit;
  /** A small card shows one large pip. */
  small: boolean;
}

export const CardFace = memo(function CardFace({ rank, suit, small }: CardFaceProps): ReactNode {
  return (
    <>
      <span className="card-index" aria-hidden>
        {rank === 10 ? "10" : RANK_LETTERS[rank - 1]}
        <SuitMark suit={suit} />
      </span>
      <svg
        className="card-art"
        viewBox="0 0 100 100"
        preserveAspectRatio={rank > 10 ? "xMidYMax" : undefined}
        aria-hidden
      >
        {rank > 10 ? <CourtFigure rank={rank} suit={suit} /> : <Pips {...{ rank, suit, small }} />}
      </svg>
    </>
  );
});

function Pips({ rank, suit, small }: CardFaceProps): ReactNode {
  const rows = small ? undefined : PIP_ROWS[rank];
  if (!rows) return <Pip suit={suit} x={50} y={49} size={small ? 66 : 56} />;
  const [sides, middle] = rows;
  const size = rank < 6 ? 26 : rank < 9 ? 23 : 20;
  const column = (x: number, heights: number[]): ReactNode =>
    heights.map((y) => <Pip key={y} {...{ suit, x, y, size }} />);
  return (
    <>
      {column(25, sides)}
      {column(50, middle)}
      {column(75, sides)}
    </>
  );
}
