import { cardCode } from "@/lib/engine/card";
import type { Cards, Position } from "@/lib/engine/position";

/** How many cards must lie as they were dealt. With fewer suits, more do so by chance. */
const TELLING_CARDS = { 4: 8, 2: 12, 1: 16 };

/**
 * Whether a position comes from a deal, in any order of columns. Play takes cards off the top, so
 * the buried ends of the columns give it away until late in the game.
 */
export function comesFrom(position: Position, deal: Position): boolean {
  const asDealt = position.columns
    .map((cards) => Math.max(...deal.columns.map((dealt) => sharedLength(cards, dealt))))
    .filter((length) => length > 1);
  return asDealt.reduce((sum, length) => sum + length, 0) >= TELLING_CARDS[deal.rules.suits];
}

function sharedLength(cards: Cards, dealt: Cards): number {
  const differs = cards.findIndex(
    (card, at) => !dealt[at] || cardCode(card) !== cardCode(dealt[at]),
  );
  return differs < 0 ? cards.length : differs;
}
