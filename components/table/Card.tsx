import { type HTMLAttributes, memo, type ReactNode, type Ref } from "react";
import { cardCode, newDeck, RANK_LETTERS, type Suit } from "@/lib/engine/card";
import type { SuitCount } from "@/lib/engine/rules";
import { inkOf, pictureStyle } from "./art/sheet";

/** A small card shows one large pip unless it is a court card. A plain one always does. */
type Face = "full" | "small" | "plain";

interface CardProps extends HTMLAttributes<HTMLElement> {
  rank: number;
  suit: Suit;
  face?: Face;
  fourColours?: boolean;
}

export function Card(props: CardProps): ReactNode {
  const { rank, suit, face = "full", fourColours, style, ...rest } = props;
  const ink = inkOf(suit, fourColours);
  const isCourt = rank > 10 && face !== "plain";
  return (
    <div
      className="card"
      data-suit={suit}
      data-face={face}
      style={{ color: ink, ...style }}
      {...rest}
    >
      <span className="card-index" aria-hidden translate="no">
        <span className={rank === 10 ? "card-rank card-ten" : "card-rank"}>
          {rank === 10 ? "10" : RANK_LETTERS[rank - 1]}
        </span>
        <span className="card-suit" style={pictureStyle("mark", suit, ink)} />
      </span>
      <span
        className={isCourt ? "card-art mb-0" : "card-art"}
        style={pictureStyle(face === "full" || isCourt ? rank : "large pip", suit, ink)}
      />
    </div>
  );
}

interface DeckProps {
  ref: Ref<HTMLDivElement>;
  suits: SuitCount;
  face: Face;
  fourColours: boolean;
}

/** The 52 faces, in the order of their ids. A move renders none of them: the painter moves them. */
export const Deck = memo(function Deck({ ref, suits, ...look }: DeckProps): ReactNode {
  return (
    <div ref={ref}>
      {newDeck(suits).map((card) => (
        <Card
          key={card.id}
          rank={card.rank}
          suit={card.suit}
          role="img"
          data-id={card.id}
          data-card={cardCode(card)}
          {...look}
        />
      ))}
    </div>
  );
});

export function cardElement(deck: HTMLElement, id: number): HTMLElement {
  return deck.children[id] as HTMLElement;
}

export const translate = (x: number, y: number): string => `translate(${x}px, ${y}px)`;
