import { type Card, SUITS } from "@/lib/engine/card";
import type { Move } from "@/lib/engine/moves";
import { CELLS, COLUMNS, FOUNDATIONS, HOME } from "@/lib/engine/pile";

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

/** The solver numbers the piles: eight columns, four cells, four foundations. */
export const FIRST_CELL = 8;
export const FIRST_FOUNDATION = 12;
export const PILES = 16;

/** A move in twelve bits. In a search it stands for the safe foundation moves after it, too. */
export type PackedMove = number;

export function packMove(from: number, to: number, count: number): PackedMove {
  return from | (to << 4) | (count << 8);
}

export function sourceOf(move: PackedMove): number {
  return move & 15;
}

export function targetOf(move: PackedMove): number {
  return (move >> 4) & 15;
}

export function countOf(move: PackedMove): number {
  return move >> 8;
}

const SOURCES = [...COLUMNS, ...CELLS, ...FOUNDATIONS];
const TARGETS = [...COLUMNS, ...CELLS];

export function unpackMove(move: PackedMove): Move {
  const to = targetOf(move) < FIRST_FOUNDATION ? TARGETS[targetOf(move)]! : HOME;
  return { from: SOURCES[sourceOf(move)]!, to, count: countOf(move) };
}

/** Spreads a small number over 32 bits, so that a sum of such numbers makes a good hash. */
export function scramble(value: number): number {
  const spread = Math.imul(value, 0x9e3779b1);
  return Math.imul(spread ^ (spread >>> 15), 0x85ebca6b);
}
