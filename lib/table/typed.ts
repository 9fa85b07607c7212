import { type Card, cardName, RANK_LETTERS, SUITS } from "@/lib/engine/card";
import type { Move } from "@/lib/engine/moves";
import { isCell, isColumn, isFoundation, type Pile, pileName } from "@/lib/engine/pile";
import { cardsIn, pilesOf, type Position } from "@/lib/engine/position";
import { t as common } from "@/lib/messages/en/common";
import { t as table } from "@/lib/messages/en/table";
import { t } from "@/lib/messages/en/typing";
import { formatSentences } from "@/lib/messages/format";
import { withPlainDigits } from "@/lib/notation/digits";
import { parseMove } from "@/lib/notation/moveText";
import { withSuitLetters } from "@/lib/notation/pastedCards";
import { capitalised, describePile, statusLine } from "./describe";

const COMMANDS = ["undo", "redo", "hint", "finish"] as const;
const WORDS = [...COMMANDS, "cells", "foundations", "table", "status", "find"];

type Typed =
  | { readonly move: Move }
  | { readonly command: (typeof COMMANDS)[number] }
  | { readonly answer: string };

/** What a line typed in the move box asks for, in the page's language or in English. */
export function readTyped(position: Position, input: string): Typed {
  const text = folded(input).replace(
    /^\S+/,
    (first) => WORDS.find((word) => folded(t("word", { word })) === first) ?? first,
  );
  const command = COMMANDS.find((each) => each === text);
  if (command) return { command };

  const piles = pilesNamed(position, text).map((pile) => describePile(position, pile));
  if (piles.length === 1) return { answer: piles[0]! };
  if (piles.length > 1)
    return { answer: formatSentences(piles.map((text) => common("sentence", { text }))) };
  if (text === "status") return { answer: statusLine(position) };

  const face = faceNamed(/^(?:find|where is|where)\s+(?:the\s+)?(.+)/.exec(text)?.[1] ?? "");
  if (face) return { answer: locateCard(position, face) };

  const moveText = text.replace(/\s|-|to/g, "");
  if (!/^\w\w(v\w)?$/.test(moveText)) return { answer: table("typing-help") };
  const move = parseMove(position, moveText);
  return move.ok ? { move: move.value } : { answer: move.error };
}

/** Case and accents make no difference. */
function folded(text: string): string {
  return withPlainDigits(text).normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
}

function pilesNamed(position: Position, text: string): Pile[] {
  const piles = pilesOf(position);
  if (text === "table") return piles;
  if (text === "cells") return piles.filter(isCell);
  if (text === "foundations") return piles.filter(isFoundation);
  const bare = text.replace(/^(?:column|cell|foundation)\s*/, "");
  return piles.filter((pile) => pile === bare || folded(pileName(pile)) === text);
}

/** "jd", "10 h", "jack of diamonds", or the card's name in the page's language. */
function faceNamed(text: string): Pick<Card, "rank" | "suit"> | undefined {
  const joined = (words: string): string => folded(words).replace(/[\s-]/g, "");
  const wanted = [text, withSuitLetters(text)].map(joined);
  return [...RANK_LETTERS]
    .flatMap((letter, index) => SUITS.map((suit) => ({ letter, rank: index + 1, suit })))
    .find((face) =>
      [face.letter + face.suit, face.rank + face.suit, cardName(face)].some((name) =>
        wanted.includes(joined(name)),
      ),
    );
}

/** Where a card is; with fewer suits, where each of its twins is. */
function locateCard(position: Position, face: Pick<Card, "rank" | "suit">): string {
  const places = pilesOf(position).flatMap((name) =>
    cardsIn(position, name).flatMap((card, depth, cards) => {
      if (card.rank !== face.rank || card.suit !== face.suit) return [];
      const pile = pileName(name);
      return isColumn(name) ? t("in-column", { pile, above: cards.length - depth - 1 }) : pile;
    }),
  );
  const card = capitalised(cardName(face));
  if (places.length === 0) return t("not-found", { card });
  return t("found", { card, places: places.join("; ") });
}
