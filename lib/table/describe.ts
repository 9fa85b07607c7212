import {
  type Card,
  cardName,
  cardPhrase,
  newDeck,
  RANK_LETTERS,
  rankPhrase,
  suitsInPlay,
} from "@/lib/engine/card";
import type { CardMove } from "@/lib/engine/cardMoves";
import { afterMove, type Move, movedCards, roomToMove } from "@/lib/engine/moves";
import { HOME, isFoundation, type Pile, pileIndex, pileName } from "@/lib/engine/pile";
import { type Cards, cardsIn, emptyCells, type Position, topCard } from "@/lib/engine/position";
import { conclusionOf } from "@/lib/game/conclusion";
import type { GameState } from "@/lib/game/state";
import { t as rules } from "@/lib/messages/en/rules";
import { t } from "@/lib/messages/en/table";
import { formatList } from "@/lib/messages/format";
import { type Phrase, say } from "@/lib/messages/translator";

/** A card by its name or by its sign: as a phrase, so that a sentence can give it its article. */
export type Naming = (card: Card) => Phrase;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function statusLine(position: Position): string {
  return t("status", { free: emptyCells(position), room: Math.min(roomToMove(position), 13) });
}

export function endingOf(state: GameState): string {
  const conclusion = conclusionOf(state);
  if (conclusion === "won") return t("won", { kind: state.kind });
  return t(conclusion === "out-of-time" ? conclusion : "ended");
}

/** "Column 3: two of clubs, jack of hearts", buried card first. */
export function describePile(position: Position, name: Pile): string {
  const pile = capitalised(pileName(name));
  const shown = cardsIn(position, name).slice(isFoundation(name) ? -1 : 0);
  const cards = formatList(shown.map(cardName)) || t("empty");
  if (!isFoundation(name)) return t("pile", { pile, cards });
  const suit = rules("suit", { suit: suitsInPlay(position.rules.suits)[pileIndex(name)]! });
  return t("foundation", { pile, suit, cards });
}

export function describeRun(cards: Cards): string {
  return t("run", { card: cardName(cards[0]!), more: cards.length - 1 });
}

/** "Nine of hearts from column 2 to column 5, on the ten of spades". */
export function describeMove(position: Position, move: Move): string {
  const cards = capitalised(describeRun(movedCards(position, move)));
  const from = pileName(move.from);
  if (move.to === HOME) return t("move-home", { cards, from });
  const [to, base] = [pileName(move.to), topCard(position, move.to)];
  return base
    ? say(t.phrase("move-onto", { cards, from, to, base: cardPhrase(base) }), t, rules)
    : t("move", { cards, from, to });
}

const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** Keeps a phone from drawing a suit as an emoji, whose black is lost on the felt. */
const AS_TEXT = "\uFE0E";

/** "10♥". */
export function cardSign({ rank, suit }: Card): Phrase {
  const sign = (rank === 10 ? rank : RANK_LETTERS[rank - 1]!) + SUIT_SIGNS[suit] + AS_TEXT;
  return { code: "card-sign", values: { sign, rank: rankPhrase(rank) } };
}

/** "9♥ on 10♠", "9♥ to a cell". */
export function describeCardMove(
  position: Position,
  move: CardMove,
  name: Naming = cardSign,
): string {
  const deck = newDeck(position.rules.suits);
  const base = typeof move.onto === "number" ? name(deck[move.onto]!) : "";
  const card = name(deck[move.card]!);
  return say(t.phrase("card-move", { card, onto: String(move.onto), base }), t, rules);
}

/** A move, and the automatic moves after it. */
export function describeMoves(start: Position, moves: readonly Move[]): string {
  const [first, ...automatic] = moves;
  if (!first) return "";
  let position = afterMove(start, first);
  const names = automatic.map((move) => {
    const name = cardName(topCard(position, move.from)!);
    position = afterMove(position, move);
    return name;
  });
  const count = names.length;
  const cards = count > 6 ? t("cards", { count }) : formatList(names);
  return t("turn", { move: describeMove(start, first), count, cards });
}
