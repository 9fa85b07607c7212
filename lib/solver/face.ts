import { type Card, SUITS } from "@/lib/engine/card";

/** A card as one small number, rank × 4 + suit. Twins share a face. */
export type Face = number;

export const NO_CARD: Face = 0;
export const FACES = 56;

export function faceOf(card: Card): Face {
  return card.rank * 4 + SUITS.indexOf(card.suit);
}

export function rankOf(face: Face): number {
  return face >> 2;
}

export function suitOf(face: Face): number {
  return face & 3;
}

/** 1 for diamonds and hearts, 0 for clubs and spades. */
export function colourOf(face: Face): number {
  return ((face + 1) >> 1) & 1;
}

/** One bit for each rank and colour, so that "what fits where" is a single AND. */
export function kindBit(rank: number, colour: number): number {
  return 1 << (rank * 2 + colour);
}

export function kindOf(face: Face): number {
  return kindBit(rankOf(face), colourOf(face));
}
