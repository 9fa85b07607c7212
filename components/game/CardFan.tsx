import type { CSSProperties, ReactNode } from "react";
import { Card } from "@/components/table/Card";

const HAND = [
  { rank: 10, suit: "C" },
  { rank: 11, suit: "D" },
  { rank: 12, suit: "S" },
  { rank: 13, suit: "H" },
  { rank: 1, suit: "S" },
] as const;

const SIZE = {
  "--card-width": "3.2em",
  "--card-height": "4.4em",
  "--step": "1.1em",
  lineHeight: 1.1,
} as CSSProperties;

/** The opening screen's picture. */
export function CardFan(): ReactNode {
  return (
    <div
      aria-hidden
      className="relative h-[5.6em] w-[3.2em] text-[1.1rem] md:text-[1.7rem]"
      style={SIZE}
    >
      {HAND.map(({ rank, suit }, index) => (
        <Card
          key={rank}
          rank={rank}
          suit={suit}
          style={{ rotate: `${(index - 2) * 11}deg`, transformOrigin: "50% 300%" }}
        />
      ))}
    </div>
  );
}
