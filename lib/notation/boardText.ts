import { cardCode, RANK_LETTERS, type Suit, suitsInPlay } from "@/lib/engine/card";
import { cardsHome, type Position } from "@/lib/engine/position";
import { type Checked, refused } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";
import { assemblePosition, notACard, type WrittenBoard, type WrittenCard } from "./assemble";

/** Freecell Solver lists the foundations as hearts, clubs, diamonds, spades. */
const FOUNDATION_ORDER = [2, 0, 1, 3];

/** Freecell Solver's format: one line a column, buried card first. */
export function formatBoard(position: Position): string {
  const columns = position.columns.map((cards) => cards.map(cardCode).join(" ") || ":");
  const inPlay = cardsHome(position) > 0 || position.cells.some(Boolean);
  if (!inPlay) return columns.join("\n");

  const suits = suitsInPlay(position.rules.suits);
  // Twin foundations are told apart by their order alone.
  const order = position.rules.suits === 4 ? FOUNDATION_ORDER : [0, 1, 2, 3];
  const foundations = order.map(
    (index) => `${suits[index]}-${RANK_LETTERS[position.foundations[index]!.length - 1] ?? 0}`,
  );
  const cells = position.cells.map((card) => (card ? cardCode(card) : "-"));
  return [
    ["Foundations:", ...foundations].join(" "),
    ["Freecells:", ...cells].join(" "),
    ...columns,
  ].join("\n");
}

const CARD = /^[A2-9TJQK][CDHS]$/;
const FOUNDATION = /^[CDHS]-[0A2-9TJQK]$/;

/** Reads exactly the format above, as logs and routes carry it. */
export function parseBoard(text: string, rules: Rules): Checked<Position> {
  const board: WrittenBoard = { columns: [], cells: [], foundations: [] };
  for (const [index, content] of text.split("\n").entries()) {
    if (content.trim() === "") continue;
    const line = index + 1;
    const [, label, rest = ""] = /^\s*(Foundations:|Freecells:|:)?(.*)/.exec(content)!;
    const words = rest.match(/\S+/g) ?? [];
    const isWord = (word: string): boolean =>
      label === "Foundations:"
        ? FOUNDATION.test(word)
        : CARD.test(word) || (label === "Freecells:" && word === "-");
    const stray = words.find((word) => !isWord(word));
    if (stray) return refused(notACard(line, stray));

    const written = (rank: string, suit: string): WrittenCard => ({
      rank: RANK_LETTERS.indexOf(rank) + 1,
      suit: suit as Suit,
      line,
    });
    const card = (word: string): WrittenCard => written(word[0]!, word[1]!);
    if (label === "Foundations:")
      board.foundations.push(...words.map((w) => written(w[2]!, w[0]!)));
    else if (label === "Freecells:")
      board.cells.push(...words.map((w) => (w === "-" ? null : card(w))));
    else board.columns.push(words.map(card));
  }
  return assemblePosition(board, rules);
}
