import { type Card, cardPhrase, newDeck, type Suit, SUITS, suitsInPlay } from "@/lib/engine/card";
import { COLUMNS } from "@/lib/engine/pile";
import type { Position } from "@/lib/engine/position";
import { type Checked, type Fault, ok, refused } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/rules";

export interface WrittenCard {
  readonly rank: number;
  readonly suit: Suit;
  /** Where the text has it, from 1. */
  readonly line: number;
  /** What stands for a card that the writer did not know, such as "??". Its rank is then 0. */
  readonly unknown?: string;
}

/** A position as a text gives it, not yet checked. */
export interface WrittenBoard {
  readonly columns: WrittenCard[][];
  readonly cells: (WrittenCard | null)[];
  /** The top card of each foundation that the text names; rank 0 for an empty one. */
  readonly foundations: WrittenCard[];
}

/** Checks that a board holds exactly one deck. With fewer suits, clubs and diamonds are converted. */
export function assemblePosition(board: WrittenBoard, rules: Rules): Checked<Position> {
  if (board.columns.length !== COLUMNS.length) {
    return refused(t.phrase("column-count", { count: board.columns.length }));
  }
  const held = board.cells.filter((card) => card !== null);
  if (held.length > rules.cells) {
    const overfull = t.phrase("cells-overfull", { count: held.length, cells: rules.cells });
    return refused(atLine(held[0]!.line, overfull));
  }

  const suits = suitsInPlay(rules.suits);
  const inPlay = (suit: Suit): Suit => suits[SUITS.indexOf(suit)]!;
  const unused = new Set(newDeck(rules.suits));
  const firstLines = new Map<string, number>();
  const faults: Fault[] = [];
  const take = ({ rank, suit, line }: WrittenCard): Card[] => {
    const face = { rank, suit: inPlay(suit) };
    const code = rank + face.suit;
    const card = [...unused].find((each) => each.rank === rank && each.suit === face.suit);
    if (!card) {
      const twice = { card: cardPhrase(face), earlier: firstLines.get(code)! };
      faults.push(atLine(line, t.phrase("card-twice", twice)));
      return [];
    }
    unused.delete(card);
    if (!firstLines.has(code)) firstLines.set(code, line);
    return [card];
  };

  const tops: (WrittenCard | undefined)[] = suits.map(() => undefined);
  for (const top of board.foundations) {
    const index = suits.findIndex((suit, at) => suit === inPlay(top.suit) && !tops[at]);
    if (index < 0) {
      return refused(atLine(top.line, t.phrase("foundation-twice", { suit: top.suit })));
    }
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
  if (faults.length === 0) return ok({ rules, columns, cells, foundations });
  // A doubled card usually stands where a missing one belongs.
  const [first, second] = [faults[0]!, faults.at(-1)!];
  const isOne = JSON.stringify(first) === JSON.stringify(second);
  return refused(isOne ? first : bothFaults(first, second));
}

export function missingCards(cards: Card[]): Fault {
  const [a = "", b = "", c = "", d = ""] = cards.map(cardPhrase);
  const count = cards.length;
  return t.phrase("cards-missing", { count, a, b, c, d, more: Math.max(count - 4, 0) });
}

export function atLine(line: number, cause: Fault): Fault {
  return t.phrase("at-line", { line, cause });
}

export function bothFaults(first: Fault, second: Fault): Fault {
  return t.phrase("two-faults", { first, second });
}

export function notACard(line: number, word: string): Fault {
  return atLine(line, t.phrase("not-a-card", { text: word.slice(0, 20) }));
}
