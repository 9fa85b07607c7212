import { type Card, cardName, SUIT_NAMES, suitsInPlay } from "@/lib/engine/card";
import { afterMove, type Move, movedCards, roomToMove } from "@/lib/engine/moves";
import { HOME, isColumn, isFoundation, type Pile, pileIndex, pileName } from "@/lib/engine/pile";
import {
  type Cards,
  cardsIn,
  emptyCells,
  pilesOf,
  type Position,
  topCard,
} from "@/lib/engine/position";
import type { GameState } from "@/lib/game/state";
import { counted } from "@/lib/game/wording";

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function statusLine(position: Position): string {
  const room = Math.min(roomToMove(position), 13);
  return `${emptyCells(position)} free · move up to ${counted(room, "card")}`;
}

/** A racer who gets every card up may still have come last. */
export function endingOf({ status, kind }: GameState): string {
  if (status !== "won") return "Game ended";
  return kind === "race" ? "You finished!" : "You won!";
}

/** "Column 3: two of clubs, jack of hearts", buried card first. */
export function describePile(position: Position, pile: Pile): string {
  const name = capitalised(pileName(pile));
  if (!isFoundation(pile)) {
    return `${name}: ${cardsIn(position, pile).map(cardName).join(", ") || "empty"}`;
  }
  const suit = SUIT_NAMES[suitsInPlay(position.rules.suits)[pileIndex(pile)]!];
  const top = topCard(position, pile);
  return `${name}, ${suit}: ${top ? cardName(top) : "empty"}`;
}

export function describeRun(cards: Cards): string {
  return (
    cardName(cards[0]!) + (cards.length > 1 ? ` and ${counted(cards.length - 1, "more card")}` : "")
  );
}

/** "Nine of hearts from column 2 to column 5, on the ten of spades". */
export function describeMove(position: Position, move: Move): string {
  const start = `${capitalised(describeRun(movedCards(position, move)))} from ${pileName(move.from)}`;
  if (move.to === HOME) return `${start} to its foundation`;
  const base = topCard(position, move.to);
  return `${start} to ${pileName(move.to)}${base ? `, on the ${cardName(base)}` : ""}`;
}

/** A move, and the automatic moves after it. */
export function describeMoves(start: Position, moves: readonly Move[]): string {
  const [first, ...automatic] = moves;
  if (!first) return "";
  let position = afterMove(start, first);
  const names = automatic.map((move) => {
    const name = cardName(topCard(position, move.from)!);
    position = afterMove(position, move);
    return name;
  });
  const sentUp = names.length > 6 ? counted(names.length, "card") : names.join(", ");
  return `${describeMove(start, first)}.${sentUp && ` Sent up: ${sentUp}.`}`;
}

/** Where a card is; with fewer suits, where each of its twins is. */
export function locateCard(position: Position, face: Pick<Card, "rank" | "suit">): string {
  const places = pilesOf(position).flatMap((pile) =>
    cardsIn(position, pile).flatMap((card, depth, cards) => {
      if (card.rank !== face.rank || card.suit !== face.suit) return [];
      const above = cards.length - depth - 1;
      const cover = above === 0 ? ", uncovered" : `, under ${counted(above, "card")}`;
      return [pileName(pile) + (isColumn(pile) ? cover : "")];
    }),
  );
  return `${capitalised(cardName(face))}: ${places.join("; ") || "not in this deck"}`;
}
