import type { Suit } from "@/lib/engine/card";
import { type Checked, ok, refused } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/readers";
import { atLine, bothFaults, notACard, type WrittenCard } from "./assemble";
import { findCards, type PlacedCard, rankOf, withSuitLetters } from "./pastedCards";
import type { TextLine } from "./plainText";
import type { CellKind } from "./textColumns";

/** A column or a row. One with no cards is a column that is marked as empty. */
export interface CardLine extends TextLine {
  readonly cards: PlacedCard[];
  readonly label: "column" | "row" | null;
}

export interface SortedLines {
  readonly table: CardLine[];
  readonly cells: (WrittenCard | null)[];
  readonly foundations: WrittenCard[];
  /** Lines taken for prose although they have cards in them. */
  readonly doubtful: number[];
}

const FOUNDATIONS_LABEL = /^\W*(?:FOUNDATIONS?|FOUNDS?|HOME ?(?:CELLS?)?|GOALS?)\b/;
const CELLS_LABEL = /^\W*(?:FREE[ _-]?(?:CELLS?)?|CELLS?|FC|RESERVES?)\b/;
const PILE_LABEL =
  /^\W*(?:(?:COLUMN|COL|CASCADE|STACK|PILE|TABLEAU|ROW)S?[ _#]*\d?\b|\d\b(?!\?)|C\d(?=:))/;
const NO_CARD = /^(?:EMPTY|NONE|NULL|XX?|0)$/;
const NUMBERED_RANK = /^(?:[CDHS](?:0|1|1[1-3])|(?:0|1|1[1-3])[CDHS])$/;
const MOVE = /^[1-8A-D][1-8A-DH](?:V\w)?$/;

/** Tells the table, the cells and the foundations apart, and drops titles and other prose. */
export function sortLines(lines: readonly TextLine[]): Checked<SortedLines> {
  const sorted: SortedLines = { table: [], cells: [], foundations: [], doubtful: [] };
  for (const { text, line } of joinLists(lines).flatMap(splitPiles)) {
    const namesFoundations = FOUNDATIONS_LABEL.test(text);
    const mark = namesFoundations
      ? /\b([CDHS])"? ?[-=:]? ?"?(1[0-3]|[\dATJQK])\b/g
      : /\b([CDHS])-(1[0-3]|[\dATJQK])\b/g;
    const marks = [...text.matchAll(mark)];
    const rest = text.replace(mark, "");
    if (namesFoundations || marks.length >= 3 || CELLS_LABEL.test(text)) {
      const tops = marks.map((m) => ({ suit: m[1] as Suit, rank: rankOf(m[2]!), line }));
      sorted.foundations.push(...tops, ...(namesFoundations ? topCards(rest, line) : []));
      if (!namesFoundations) sorted.cells.push(...cellsIn(rest, line));
      continue;
    }
    const cardLine = readCardLine({ text, line });
    if (!cardLine.ok) return cardLine;
    if (cardLine.value) sorted.table.push(cardLine.value);
    else if (findCards(text, line).cards.length > 1) sorted.doubtful.push(line);
  }
  return ok(sorted);
}

/** What a cell of a spreadsheet is to a board. */
export function boardCellKind(cell: string): CellKind {
  const text = withSuitLetters(cell);
  const label = FOUNDATIONS_LABEL.exec(text) ?? CELLS_LABEL.exec(text) ?? PILE_LABEL.exec(text);
  const { cards, others } = findCards(text.slice(label?.[0].length), 0);
  const isPlain = others.every((word) => NO_CARD.test(word));
  if (isPlain && cards.length > 0) return "content";
  return isPlain || /^[CDHS]-\w+$/.test(text) ? "label" : "text";
}

/** A list that is written one card to a line comes onto the line where it opens. */
function joinLists(lines: readonly TextLine[]): TextLine[] {
  return lines
    .map(({ text }) => withSuitLetters(text).replace(/\s(?:#|\/\/)\s.*/, ""))
    .join("\n")
    .replace(/\[[^[\]]*\]/g, (list) =>
      /^\[\s*["']/.test(list) ? list.replaceAll("\n", " ") + list.replace(/[^\n]/g, "") : list,
    )
    .split("\n")
    .map((text, index) => ({ text, line: lines[index]?.line ?? 1 }));
}

/** One line may hold several piles, parted by labels, bars, slashes or brackets. */
function splitPiles({ text, line }: TextLine): TextLine[] {
  return text
    .split(/(?<=[\w\]-][\s,|;]{1,9})(?<!FREE )(?="?(?:FOUNDATIONS?|FREE ?CELLS?)"?:)/)
    .flatMap((part) => {
      const piles = part.split(/[|;/\]]/);
      const sizes = piles.map((pile) => findCards(pile, line).cards.length);
      if (sizes.filter((size) => size > 1).length < 3) return [{ text: part, line }];
      const blankIsEmpty = !part.includes("]");
      return piles.flatMap((pile, index) => {
        if (sizes[index]! > 0) return [{ text: pile, line }];
        const inside = index > 0 && index < piles.length - 1;
        return pile.includes("[") || (blankIsEmpty && inside) ? [{ text: "[]", line }] : [];
      });
    });
}

/** A foundation may be written as its top card or as all of its cards. */
function topCards(text: string, line: number): WrittenCard[] {
  const cards = findCards(text, line).cards.filter((card) => !card.unknown);
  return cards.filter(({ rank, suit }, index) => {
    const next = cards[index + 1];
    return next?.suit !== suit || next.rank !== rank + 1;
  });
}

function cellsIn(text: string, line: number): (WrittenCard | null)[] {
  const words = text.replace(CELLS_LABEL, "").match(/[\w?]+|[-.*]+/g) ?? [];
  const cells = words.flatMap((word): (WrittenCard | null)[] =>
    /^[-.*_]+$/.test(word) || NO_CARD.test(word) ? [null] : findCards(word, line).cards,
  );
  // A title such as "FreeCell - deal 617" starts like this label too.
  const isTitle = findCards(text, line).others.filter((word) => !NO_CARD.test(word)).length > 2;
  return cells.some(Boolean) && !(isTitle && !text.includes(":")) ? cells : [];
}

function readCardLine({ text: whole, line }: TextLine): Checked<CardLine | null> {
  const beforeColon = /^[^:]*:/.exec(whole)?.[0] ?? "";
  const prefix =
    beforeColon && findCards(beforeColon, line).cards.length === 0
      ? beforeColon
      : (PILE_LABEL.exec(whole)?.[0] ?? "");
  // Blanks in the label's place keep the cards lined up.
  const text = prefix.replace(/[^\t,;|]/g, " ") + whole.slice(prefix.length);
  const label = /\bROW/.test(prefix)
    ? "row"
    : /^\s*:|COL|CASCADE|STACK|PILE/.test(prefix)
      ? "column"
      : null;

  const { cards, others } = findCards(text, line);
  const strays = others.filter((word) => !NO_CARD.test(word));
  if (strays.length === 0) {
    return ok(cards.length > 0 || isEmptyColumn(whole) ? { text, line, cards, label } : null);
  }
  const numbered = strays.filter((word) => NUMBERED_RANK.test(word));
  const cardLike = cards.length + numbered.length;
  const isMoves = (whole.match(/\w+/g) ?? []).every((word) => MOVE.test(word));
  const isRemark = cards.length < 4 && strays.some((word) => /^\p{L}{4}/u.test(word));
  if (isMoves || isRemark || cardLike < 2 || cardLike <= strays.length - numbered.length)
    return ok(null);
  if (numbered.length === 0) {
    const fault = notACard(line, strays[0]!);
    const isWord = /^\p{L}{3}/u.test(strays[0]!);
    return refused(isWord ? bothFaults(fault, t.phrase("mark-remarks")) : fault, t);
  }
  return refused(atLine(line, t.phrase("numbered-rank", { text: numbered[0]! })), t);
}

function isEmptyColumn(text: string): boolean {
  const bare = text.replace(/[\s",]|\(?EMPTY\)?/g, "");
  return (
    /^(?:(?:(?:COLUMN|COL|CASCADE|STACK|PILE)\d?[:.]?|\d[:.)]|:)-*|-{1,2}|\[\])$/.test(bare) ||
    /^\W*EMPTY\W*$/.test(text)
  );
}
