import { t } from "@/lib/messages/en/rules";
import { type Card, cardPhrase, isRed, rankPhrase, suitsInPlay } from "./card";
import {
  type Column,
  type Destination,
  type Foundation,
  FOUNDATIONS,
  HOME,
  isCell,
  isColumn,
  isFoundation,
  type Pile,
  pileIndex,
  pilePhrase,
} from "./pile";
import {
  type Cards,
  cardsIn,
  emptyCells,
  emptyColumns,
  pilesOf,
  type Position,
  topCard,
  withPile,
} from "./position";
import { type Checked, type Fault, ok, refused } from "./result";
import type { Rules } from "./rules";

export interface Move {
  readonly from: Pile;
  readonly to: Destination;
  readonly count: number;
}

export function buildsOn(card: Card, base: Card, rules: Rules): boolean {
  return (
    card.rank === base.rank - 1 && (rules.suits === 1 || isRed(card.suit) !== isRed(base.suit))
  );
}

/** How many cards at the top of a pile belong together, whether or not there is room for them. */
export function runLength(position: Position, pile: Pile): number {
  const cards = cardsIn(position, pile);
  if (!isColumn(pile)) return Math.min(cards.length, 1);
  let start = Math.max(cards.length - 1, 0);
  while (start > 0 && buildsOn(cards[start]!, cards[start - 1]!, position.rules)) start--;
  return cards.length - start;
}

/** The longest run that there is room to move onto a card, or into the given column. */
export function roomToMove(position: Position, into?: Column): number {
  const intoEmpty = into !== undefined && cardsIn(position, into).length === 0;
  return (emptyCells(position) + 1) * 2 ** (emptyColumns(position) - Number(intoEmpty));
}

export function foundationFor(position: Position, card: Card): Foundation | undefined {
  const suits = suitsInPlay(position.rules.suits);
  return FOUNDATIONS.find(
    (_, index) =>
      suits[index] === card.suit && position.foundations[index]!.length === card.rank - 1,
  );
}

/** Onto a card, the ranks decide how much of a run goes; anywhere else, `count` does. */
export function moveBetween(position: Position, from: Pile, to: Destination, count = 1): Move {
  const card = topCard(position, from);
  const base = isColumn(to) ? topCard(position, to) : undefined;
  if (!card || !base) return { from, to, count };
  const needed = base.rank - card.rank;
  return { from, to, count: needed >= 1 && needed <= runLength(position, from) ? needed : count };
}

export function movedCards(position: Position, move: Move): Cards {
  return cardsIn(position, move.from).slice(-move.count);
}

/** The pile that a legal move ends in. */
export function landingPile(position: Position, move: Move): Pile {
  return move.to === HOME ? foundationFor(position, topCard(position, move.from)!)! : move.to;
}

/** Why the rules forbid a move; null if they allow it. */
export function moveFault(position: Position, move: Move): Fault | null {
  const { from, to, count } = move;
  if (isMissingCell(position, from)) return t.phrase("no-such-cell", { cell: from });
  if (isMissingCell(position, to)) return t.phrase("no-such-cell", { cell: to });
  const source = cardsIn(position, from);
  const lead = source[source.length - count] ?? source[0];
  if (!lead) return t.phrase("no-card", { pile: pilePhrase(from) });
  if (from === to || (isFoundation(from) && to === HOME)) return t.phrase("already-there");
  if (isFoundation(from) && position.rules.mode === "classic") return t.phrase("stays-home");
  if (count < 1 || (count > 1 && count > runLength(position, from))) {
    return t.phrase("not-a-run", { count, pile: pilePhrase(from) });
  }
  if (to === HOME) return foundationFault(position, lead, count);
  if (isColumn(to)) return columnFault(position, lead, count, to);
  if (topCard(position, to)) return t.phrase("cell-taken", { cell: to });
  return count > 1 ? t.phrase("cell-holds-one") : null;
}

/** `moveFault`, in words. */
export function refusal(position: Position, move: Move): string | null {
  const fault = moveFault(position, move);
  return fault && refused(fault).error;
}

function isMissingCell(position: Position, pile: Pile | Destination): boolean {
  return isCell(pile) && pileIndex(pile) >= position.cells.length;
}

function foundationFault(position: Position, card: Card, count: number): Fault | null {
  if (count > 1) return t.phrase("home-one-at-a-time");
  if (foundationFor(position, card)) return null;
  return t.phrase("home-too-soon", { card: cardPhrase(card), rank: rankPhrase(card.rank - 1) });
}

function columnFault(position: Position, lead: Card, count: number, to: Column): Fault | null {
  const base = topCard(position, to);
  if (base && !buildsOn(lead, base, position.rules)) {
    const colour = position.rules.suits === 1 ? "any" : isRed(base.suit) ? "black" : "red";
    return t.phrase("does-not-build", {
      card: cardPhrase(lead),
      base: cardPhrase(base),
      wanted: base.rank === 1 ? "none" : colour,
      rank: rankPhrase(base.rank - 1),
    });
  }
  const room = count === 1 ? 1 : roomToMove(position, to);
  return count > room ? t.phrase("run-too-long", { count, room }) : null;
}

export function isLegal(position: Position, move: Move): boolean {
  return moveFault(position, move) === null;
}

/** The position after a move that is known to be legal. */
export function afterMove(position: Position, move: Move): Position {
  const to = landingPile(position, move);
  const source = cardsIn(position, move.from);
  const kept = source.length - move.count;
  const lifted = withPile(position, move.from, source.slice(0, kept));
  return withPile(lifted, to, stacked(cardsIn(position, to), source, kept));
}

/** `base`, then `source` from `start` on, in one copy. */
function stacked(base: Cards, source: Cards, start: number): Cards {
  const cards = new Array<Card>(base.length + source.length - start);
  for (let index = 0; index < cards.length; index++) {
    cards[index] = index < base.length ? base[index]! : source[start + index - base.length]!;
  }
  return cards;
}

export function play(position: Position, move: Move): Checked<Position> {
  const fault = moveFault(position, move);
  return fault ? refused(fault) : ok(afterMove(position, move));
}

export function legalMoves(position: Position): Move[] {
  const piles = pilesOf(position);
  const destinations: Destination[] = [HOME, ...piles.filter((p) => isColumn(p) || isCell(p))];
  return piles
    .flatMap((from) => destinations.flatMap((to) => candidates(position, from, to)))
    .filter((move) => isLegal(position, move));
}

function candidates(position: Position, from: Pile, to: Destination): Move[] {
  if (!isColumn(to) || topCard(position, to)) return [moveBetween(position, from, to)];
  return Array.from({ length: runLength(position, from) }, (_, n) => ({ from, to, count: n + 1 }));
}

/** False for a card going from cell to cell, or a whole column into an empty one. */
export function changesPosition(position: Position, { from, to, count }: Move): boolean {
  if (isCell(from) && isCell(to)) return false;
  const wholeColumn = isColumn(from) && count === cardsIn(position, from).length;
  return !(wholeColumn && isColumn(to) && !topCard(position, to));
}
