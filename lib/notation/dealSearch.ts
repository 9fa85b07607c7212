import { type Card, newDeck } from "@/lib/engine/card";
import { nextSeed } from "@/lib/engine/deal";
import { COLUMNS } from "@/lib/engine/pile";
import type { Position } from "@/lib/engine/position";

/** As far as Microsoft FreeCell's own numbers go. */
const LAST_SEARCHED = 1_000_000;

const faceOf = ({ rank, suit }: Card): number => rank * 256 + suit.charCodeAt(0);
const pickWith = (seed: number, cardsLeft: number): number => ((seed >>> 16) & 0x7fff) % cardsLeft;

/** The number, up to a million, of the deal that has these columns. */
export function dealNumberOf({ columns, rules }: Position): number | undefined {
  const deck = newDeck(rules.suits).map(faceOf);
  const wanted = deck.map((_, dealt) => {
    const card = columns[dealt % COLUMNS.length]![Math.floor(dealt / COLUMNS.length)];
    return card ? faceOf(card) : 0;
  });
  const picks = deck.map(() => 0);

  /** Follows each pick back to its card, without shuffling a deck, as far as the cards agree. */
  function dealsThem(number: number): boolean {
    for (let dealt = 0, seed = number; dealt < wanted.length; dealt++) {
      seed = nextSeed(seed);
      let place = (picks[dealt] = pickWith(seed, deck.length - dealt));
      // Each earlier pick left a hole, which the deck's last card filled.
      for (let earlier = dealt - 1; earlier >= 0; earlier--) {
        if (picks[earlier] === place) place = deck.length - 1 - earlier;
      }
      if (deck[place] !== wanted[dealt]) return false;
    }
    return true;
  }

  // The first seed rises evenly with the number, and its card rules out nearly all of them.
  const step = nextSeed(1) - nextSeed(0);
  for (let number = 1, seed = nextSeed(1); number <= LAST_SEARCHED; number++) {
    if (deck[pickWith(seed, deck.length)] === wanted[0] && dealsThem(number)) return number;
    seed = (seed + step) | 0;
  }
  return undefined;
}
