import { type CSSProperties, memo, type ReactNode } from "react";
import { cardCode, cardName, type Card as PlayingCard } from "@/lib/engine/card";
import { type Pile, pileName } from "@/lib/engine/pile";
import { CardFace } from "./CardFace";

export type Light = "held" | "hint" | "needed";

interface CardProps {
  card: PlayingCard;
  pile: Pile;
  x: number;
  y: number;
  depth: number;
  height: number;
  band: number;
  indexSize: number;
  small: boolean;
  light: Light | undefined;
}

export const Card = memo(function Card(props: CardProps): ReactNode {
  const { card, pile } = props;
  // The place is in variables, which leaves the inline transform and z-index free for a drag.
  const style = {
    "--x": `${props.x}px`,
    "--y": `${props.y}px`,
    "--layer": props.depth + 1,
    height: props.height,
    fontSize: Math.min(props.indexSize, props.band),
    lineHeight: `${props.band}px`,
  } as CSSProperties;
  return (
    <div
      role="img"
      aria-label={`${cardName(card)}, ${pileName(pile)}`}
      className="card"
      data-id={card.id}
      data-card={cardCode(card)}
      data-suit={card.suit}
      data-in={pile}
      data-light={props.light}
      style={style}
    >
      <CardFace rank={card.rank} suit={card.suit} small={props.small} />
    </div>
  );
});

export function cardElement(table: HTMLElement, card: PlayingCard): HTMLElement {
  return table.querySelector<HTMLElement>(`[data-id="${card.id}"]`)!;
}
