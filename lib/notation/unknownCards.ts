import {
  type Card,
  cardCode,
  cardPhrase,
  DECK_SIZE,
  newDeck,
  SUITS,
  suitsInPlay,
} from "@/lib/engine/card";
import { type Checked, type Fault, ok, refused } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/readers";
import type { Phrase } from "@/lib/messages/translator";
import { bothFaults, missingCards, type WrittenBoard, type WrittenCard } from "./assemble";

export interface FilledBoard {
  readonly board: WrittenBoard;
  readonly notes: Phrase[];
}

/** Puts the one card that a board lacks where it has "??". Two could go either way round. */
export function fillUnknown(board: WrittenBoard, rules: Rules): Checked<FilledBoard> {
  const written = [...board.cells, ...board.columns.flat()].filter((card) => card !== null);
  const marks = written.filter((card) => card.unknown).sort((a, b) => a.line - b.line);
  const [mark] = marks;
  if (!mark) return ok({ board, notes: [] });
  if (marks.length === written.length && marks.every(({ unknown }) => /^\w/.test(unknown!))) {
    return refused(t.phrase("suits-lost", { text: mark.unknown!, line: mark.line }), t);
  }

  const home = board.foundations.flatMap((top) =>
    Array.from({ length: top.rank }, (_, below) => ({ ...top, rank: below + 1 })),
  );
  const lacking = lackingFrom([...home, ...written], rules);
  const [card] = lacking;
  if (marks.length > 1 || lacking.length !== 1 || !fits(mark.unknown!, card!, rules)) {
    const places = placesOf(marks.slice(0, DECK_SIZE));
    const cause = t.phrase("cards-unknown", { count: marks.length, places });
    return refused(card ? bothFaults(cause, missingCards(lacking)) : cause, t);
  }

  const filled = { rank: card!.rank, suit: card!.suit, line: mark.line };
  return ok({
    board: {
      ...board,
      cells: board.cells.map((each) => (each === mark ? filled : each)),
      columns: board.columns.map((cards) => cards.map((each) => (each === mark ? filled : each))),
    },
    notes: [t.phrase("card-filled-in", { place: placesOf(marks), card: cardPhrase(filled) })],
  });
}

function lackingFrom(written: readonly WrittenCard[], rules: Rules): Card[] {
  const deck = newDeck(rules.suits);
  for (const { rank, suit } of written) {
    const inPlay = suitsInPlay(rules.suits)[SUITS.indexOf(suit)];
    const index = deck.findIndex((card) => card.rank === rank && card.suit === inPlay);
    if (index >= 0) deck.splice(index, 1);
  }
  return deck;
}

/** "Q?" and "?D" each give half of the card. */
function fits(mark: string, card: Card, rules: Rules): boolean {
  const known = mark
    .replaceAll("?", "")
    .replace("10", "T")
    .replace(/[CDHS]/, (suit) => suitsInPlay(rules.suits)["CDHS".indexOf(suit)]!);
  return cardCode(card).includes(known);
}

function placesOf(marks: readonly WrittenCard[]): Fault {
  return marks
    .map(({ unknown, line }): Fault => t.phrase("text-on-line", { text: unknown!, line }))
    .reduce((first, second) => t.phrase("two-places", { first, second }));
}
