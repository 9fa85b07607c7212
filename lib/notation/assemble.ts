import { type Card, cardName, newDeck, type Suit, SUITS, suitsInPlay } from "@/lib/engine/card";
import { COLUMNS } from "@/lib/engine/pile";
import type { Position } from "@/lib/engine/position";
import { fail, ok, type Result } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";

export interface WrittenCard {
  readonly rank: number;
  readonly suit: Suit;
  /** Where the text has it, from 1. */
  readonly line: number;
}

/** A position as a text gives it, not yet checked. */
export interface WrittenBoard {
  readonly columns: WrittenCard[][];
  readonly cells: (WrittenCard | null)[];
  /** The top card of each foundation that the text names; rank 0 for an empty one. */
  readonly foundations: WrittenCard[];
}

/** Checks that a board holds exactly one deck. With fewer suits, clubs and diamonds are converted. */
export function assemblePosition(board: WrittenBoard, rules: Rules): Result<Position> {
  if (board.columns.length !== COLUMNS.length) {
    return fail(`A position has 8 columns; this one has ${board.columns.length}`);
  }
  const held = board.cells.filter((card) => card !== null);
  if (held.length > rules.cells) {
    return fail(`Line ${held[0]!.line}: ${held.length} cards do not fit in ${rules.cells} cells`);
  }

  const suits = suitsInPlay(rules.suits);
  const inPlay = (suit: Suit): Suit => suits[SUITS.indexOf(suit)]!;
  const unused = new Set(newDeck(rules.suits));
  const firstLines = new Map<string, number>();
  const faults: string[] = [];
  const take = ({ rank, suit, line }: WrittenCard): Card[] => {
    const face = { rank, suit: inPlay(suit) };
    const name = cardName(face);
    const card = [...unused].find((each) => each.rank === rank && each.suit === face.suit);
    if (!card) {
      faults.push(`Line ${line}: the ${name} is already on line ${firstLines.get(name)}`);
      return [];
    }
    unused.delete(card);
    if (!firstLines.has(name)) firstLines.set(name, line);
    return [card];
  };

  const tops: (WrittenCard | undefined)[] = suits.map(() => undefined);
  for (const top of board.foundations) {
    const index = suits.findIndex((suit, at) => suit === inPlay(top.suit) && !tops[at]);
    if (index < 0) return fail(`Line ${top.line}: there is one ${top.suit} foundation too many`);
    tops[index] = top;
  }
  const foundations = tops.map((top) =>
    top ? Array.from({ length: top.rank }, (_, n) => take({ ...top, rank: n + 1 })).flat() : [],
  );
  // Cards keep their cells where the rules have those cells.
  const placed = board.cells.slice(rules.cells).some(Boolean) ? held : board.cells;
  const cells = Array.from({ length: rules.cells }, (_, index) => {
    const card = placed[index];
    return card ? (take(card)[0] ?? null) : null;
  });
  const columns = board.columns.map((cards) => cards.flatMap(take));

  if (unused.size > 0) faults.push(missingCards([...unused]));
  return faults.length > 0 ? fail(summary(faults)) : ok({ rules, columns, cells, foundations });
}

function missingCards(cards: Card[]): string {
  const names = cards.slice(0, 4).map(cardName).join(", the ");
  const more = cards.length > 4 ? ` and ${cards.length - 4} more` : "";
  return `The ${names}${more} ${cards.length === 1 ? "is" : "are"} missing`;
}

/** The first fault and the last: a doubled card usually stands where a missing one belongs. */
function summary(faults: string[]): string {
  return [...new Set([faults[0], faults.at(-1)])].join(". ");
}
