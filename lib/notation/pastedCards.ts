import { RANK_LETTERS, type Suit, SUIT_NAMES, SUITS } from "@/lib/engine/card";
import type { WrittenCard } from "./assemble";

const RANK = "(?:10|[A2-9TJQK])";
const RANK_FIRST = new RegExp(`${RANK}[CDHS]`, "g");
const GLUED_CARDS = new RegExp(`^(?:${RANK}[CDHS])+$`);
const SUIT_FIRST = new RegExp(`^[CDHS]${RANK}$`);
const UNKNOWN = new RegExp(`^(?:\\?{1,3}|${RANK}\\?|\\?[CDHS])$`);

const SYMBOLS = { C: "♣♧", D: "♦♢", H: "♥♡", S: "♠♤" };
const LOOSE_SYMBOL = new RegExp(`(?<![♠-♧\\w])(${RANK}) ([♠-♧])(?!\\w)`, "g");
const RANK_WORDS = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING".split(" ");
const SPELLED_OUT = new RegExp(
  `\\b(${RANK_WORDS.join("|")}|${RANK})(?:[ _]OF)?[ _](${Object.values(SUIT_NAMES).join("|").toUpperCase()})\\b`,
  "g",
);

/** A card with its place in the line, from which a table of rows gets its columns. */
export interface PlacedCard extends WrittenCard {
  readonly start: number;
  readonly end: number;
}

/** The line in capitals, with "10♦", "ten of diamonds" and "🃊" all as rank and suit letter. */
export function withSuitLetters(text: string): string {
  return text
    .toUpperCase()
    .replace(LOOSE_SYMBOL, "$1$2")
    .replace(/[♠-♧]/g, (symbol) => SUITS.find((suit) => SYMBOLS[suit].includes(symbol))!)
    .replace(SPELLED_OUT, (_, rank: string, suit: string) => {
      return (RANK_LETTERS[RANK_WORDS.indexOf(rank)] ?? rank) + suit.charAt(0);
    })
    .replace(/[\u{1F0A1}-\u{1F0DE}]/gu, (picture) => {
      const code = picture.codePointAt(0)! - 0x1f0a0;
      // Unicode's deck has a knight between the jack and the queen.
      return ("?A23456789TJ?QK?"[code & 15] ?? "?") + "SHDC"[code >> 4];
    });
}

export function rankOf(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : RANK_LETTERS.indexOf(text) + 1;
}

/** Sorts the words of a line from `withSuitLetters` into cards and everything else. */
export function findCards(text: string, line: number): { cards: PlacedCard[]; others: string[] } {
  const cards: PlacedCard[] = [];
  const others: string[] = [];
  const add = (rank: string, suit: string, start: number): void => {
    cards.push({
      rank: rankOf(rank),
      suit: suit as Suit,
      line,
      start,
      end: start + rank.length + 1,
    });
  };
  for (const { 0: written, index } of text.matchAll(/\?[CDHS]\b|[\p{L}\p{N}]+\?*|\?+/gu)) {
    const word = written.replace(/(?<=\w)\?+$/, "");
    if (UNKNOWN.test(written))
      cards.push({ rank: 0, suit: "C", unknown: written, line, start: index, end: index + 2 });
    else if (SUIT_FIRST.test(word)) add(word.slice(1), word.charAt(0), index);
    else if (!GLUED_CARDS.test(word)) others.push(word);
    else
      for (const { 0: code, index: at } of word.matchAll(RANK_FIRST))
        add(code.slice(0, -1), code.slice(-1), index + at);
  }
  return { cards, others };
}
