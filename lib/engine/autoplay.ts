import { type Card, isRed, SUITS } from "./card";
import { afterMove, foundationFor, type Move } from "./moves";
import { HOME, isFoundation } from "./pile";
import { isWon, pilesOf, type Position, topCard } from "./position";

export type AutoPlay = "off" | "safe" | "every";

/** Whether nothing can still need this card on the table. */
export function isSafe(position: Position, card: Card): boolean {
  const { rules, foundations } = position;
  // A twin may need this card's place, so twos are no exception.
  if (rules.suits < 4) return foundations.every((cards) => cards.length >= card.rank - 1);
  if (card.rank <= 2) return true;
  return SUITS.every((suit, index) => {
    const reached = foundations[index]!.length;
    if (isRed(suit) !== isRed(card.suit)) return reached >= card.rank - 1;
    // In Arcade it may have to hold a pulled-back card, which in turn holds one of these.
    return rules.mode === "classic" || reached >= card.rank - 2;
  });
}

/** The foundation moves that follow by themselves, safe cards first. */
export function automaticMoves(
  start: Position,
  setting: AutoPlay,
  leaveAlone: readonly Card[] = [],
): Move[] {
  const moves: Move[] = [];
  for (let position = start; setting !== "off";) {
    const ready = pilesOf(position).flatMap((from) => {
      const card = isFoundation(from) ? undefined : topCard(position, from);
      if (!card || !foundationFor(position, card)) return [];
      return leaveAlone.some(({ id }) => id === card.id) ? [] : [{ from, card }];
    });
    const safe = ready.find(({ card }) => isSafe(position, card));
    const next = setting === "every" ? (safe ?? ready[0]) : safe;
    if (!next) break;
    const move: Move = { from: next.from, to: HOME, count: 1 };
    moves.push(move);
    position = afterMove(position, move);
  }
  return moves;
}

/** The foundation moves that win from here, or null if other moves are needed too. */
export function finishingMoves(position: Position): Move[] | null {
  const moves = automaticMoves(position, "every");
  return isWon(moves.reduce(afterMove, position)) ? moves : null;
}
