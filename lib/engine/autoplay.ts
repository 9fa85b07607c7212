import { type Card, isRed, SUITS } from "./card";
import { afterMove, foundationFor, type Move } from "./moves";
import { HOME, isFoundation } from "./pile";
import { isWon, pilesOf, type Position, positionKey, topCard } from "./position";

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
    const next = readyCards(position).find(
      ({ card, safe }) =>
        (safe || setting === "every") && !leaveAlone.some(({ id }) => id === card.id),
    );
    if (!next) break;
    moves.push(next.move);
    position = afterMove(position, next.move);
  }
  return moves;
}

/** Finish is looked for after every move, so the search among twins has to stay small. */
const MAX_DEAD_ENDS = 300;

/** The foundation moves that win from here, or null if other moves are needed too. */
export function finishingMoves(start: Position): Move[] | null {
  const deadEnds = new Set<string>();
  const search = (position: Position): Move[] | null => {
    if (isWon(position)) return [];
    if (deadEnds.size > MAX_DEAD_ENDS) return null;
    if (deadEnds.size > 0 && deadEnds.has(positionKey(position))) return null;
    const ready = readyCards(position);
    // Only twins compete for a place, and then it matters which of them goes first.
    const choices = position.rules.suits === 4 || ready[0]?.safe ? ready.slice(0, 1) : ready;
    for (const { move } of choices) {
      const rest = search(afterMove(position, move));
      if (rest) return [move, ...rest];
    }
    deadEnds.add(positionKey(position));
    return null;
  };
  return search(start);
}

/** The cards that a foundation would take now, safe ones first. */
function readyCards(position: Position): { card: Card; move: Move; safe: boolean }[] {
  return pilesOf(position)
    .flatMap((from) => {
      const card = isFoundation(from) ? undefined : topCard(position, from);
      if (!card || !foundationFor(position, card)) return [];
      const move: Move = { from, to: HOME, count: 1 };
      return [{ card, move, safe: isSafe(position, card) }];
    })
    .sort((a, b) => Number(b.safe) - Number(a.safe));
}
