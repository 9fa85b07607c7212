import { t } from "@/lib/messages/en/rules";
import { type Phrase, say } from "@/lib/messages/translator";
import type { SuitCount } from "./rules";

/** In the order of the deck, and of the foundations from left to right. */
export const SUITS = ["C", "D", "H", "S"] as const;
export type Suit = (typeof SUITS)[number];

export const RANK_LETTERS = "A23456789TJQK";
export const KING = 13;
export const DECK_SIZE = 52;

export interface Card {
  /** Its place in the deck AC AD AH AS 2C … KS. With fewer suits, this tells twins apart. */
  readonly id: number;
  /** 1 (ace) to 13 (king). */
  readonly rank: number;
  readonly suit: Suit;
}

const SUITS_IN_PLAY: Record<SuitCount, readonly Suit[]> = {
  4: SUITS,
  2: ["S", "H", "H", "S"],
  1: ["S", "S", "S", "S"],
};

/** What clubs, diamonds, hearts and spades become, and so what each foundation takes. */
export function suitsInPlay(suits: SuitCount): readonly Suit[] {
  return SUITS_IN_PLAY[suits];
}

/** A card never changes, so every deal has the same ones. */
const DECKS: Partial<Record<SuitCount, readonly Card[]>> = {};

export function newDeck(suits: SuitCount): Card[] {
  DECKS[suits] ??= Array.from({ length: DECK_SIZE }, (_, id) => ({
    id,
    rank: (id >> 2) + 1,
    suit: SUITS_IN_PLAY[suits][id & 3]!,
  }));
  return DECKS[suits].slice();
}

export function isRed(suit: Suit): boolean {
  return suit === "D" || suit === "H";
}

/** "JD", "TS". */
export function cardCode(card: Card): string {
  return RANK_LETTERS.charAt(card.rank - 1) + card.suit;
}

export function rankPhrase(rank: number): Phrase {
  return t.phrase("rank", { rank: String(rank) });
}

export function cardPhrase({ rank, suit }: Pick<Card, "rank" | "suit">): Phrase {
  return t.phrase("card", { rank: rankPhrase(rank), suit: t.phrase("suit", { suit }) });
}

/** In English, whatever the page's language. */
export const SUIT_NAMES: Record<Suit, string> = {
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

export function rankName(rank: number): string {
  return say(rankPhrase(rank), t);
}

/** "jack of diamonds". */
export function cardName(card: Pick<Card, "rank" | "suit">): string {
  return say(cardPhrase(card), t);
}
