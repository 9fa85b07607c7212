import { memo, type ReactNode, type Ref } from "react";
import { cardCode, newDeck } from "@/lib/engine/card";
import type { SuitCount } from "@/lib/engine/rules";
import { Card } from "./Card";

interface DeckProps {
  ref: Ref<HTMLDivElement>;
  suits: SuitCount;
  small: boolean;
  fourColours: boolean;
}

/** The 52 faces, in the order of their ids. A move renders none of them: `useCards` moves them. */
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
