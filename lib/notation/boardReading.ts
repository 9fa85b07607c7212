import { DECK_SIZE } from "@/lib/engine/card";
import type { Position } from "@/lib/engine/position";
import { type Checked, ok, refused, unwrap } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/readers";
import type { Phrase } from "@/lib/messages/translator";
import { assemblePosition, bothFaults, type WrittenBoard } from "./assemble";
import { formatBoard } from "./boardText";
import { dealNumberOf } from "./dealSearch";
import {
  columnsIfRows,
  dealIn,
  isInPlay,
  isList,
  layoutsOf,
  type Order,
  shortLine,
} from "./pastedLayouts";
import { boardCellKind, type SortedLines, sortLines } from "./pastedLines";
import type { TextLine } from "./plainText";
import { textColumnNotes, withoutTextColumns } from "./textColumns";
import { fillUnknown } from "./unknownCards";

export interface Reading {
  readonly position: Position;
  /** Set when the text was taken for a numbered deal. */
  readonly number?: number;
  /** What was filled in, left out or assumed. Whoever shows the position must show these. */
  readonly notes?: readonly Phrase[];
  readonly doubt?: Doubt;
}

/** The text has two meanings. */
export interface Doubt {
  /** The first is the one that was taken. */
  readonly layouts: readonly Layout[];
  /** What to say where nobody can be asked. */
  readonly note: Phrase;
}

export interface Layout {
  readonly order: Order;
  readonly position: Position;
  readonly number?: number;
}

/** A whole deck, and the lines that gave it. */
export interface FoundBoard {
  readonly position: Position;
  readonly notes: readonly Phrase[];
  readonly sorted: SortedLines;
}

/** Reads the lines as they stand or, if they are no whole deck, with what can be mended. */
export function findBoard(lines: readonly TextLine[], rules: Rules): Checked<FoundBoard> {
  // Beside a whole deck, "?" is punctuation and "XX" is a gap.
  const unmarked = (from: readonly TextLine[]): TextLine[] => replaced(from, /\?/g, " ");
  const plain = wholeDeck(unmarked(lines), rules);
  if (plain.ok) return plain;

  const table = withoutTextColumns(lines, boardCellKind);
  const tidied = wholeDeck(unmarked(table), rules);
  const crosses = table.flatMap(({ text }) => text.match(/\bxx\b/gi) ?? []);
  const marked = crosses.length === 1 ? replaced(table, /(?<!cells?\b.*)\bxx\b/i, "??") : table;
  const found = tidied.ok ? tidied : wholeDeck(marked, rules);
  if (!found.ok) return found;
  return ok({ ...found.value, notes: [...textColumnNotes(table), ...found.value.notes] });
}

function replaced(lines: readonly TextLine[], pattern: RegExp, by: string): TextLine[] {
  return lines.map(({ text, line }) => ({ text: text.replace(pattern, by), line }));
}

function wholeDeck(lines: readonly TextLine[], rules: Rules): Checked<FoundBoard> {
  const sorted = sortLines(lines);
  if (!sorted.ok) return sorted;
  const filled = sorted.value.table.filter(({ cards }) => cards.length > 0);
  if (filled.length === 0 && sorted.value.foundations.length === 0) {
    return refused(t.phrase("no-cards"), t);
  }

  const layouts = layoutsOf(sorted.value, filled);
  const readings = layouts.ok ? layouts.value.map((board) => assemble(board, rules)) : [layouts];
  const reading = readings.find((each) => each.ok) ?? readings[0]!;
  if (reading.ok) return ok({ ...reading.value, sorted: sorted.value });
  const [line] = sorted.value.doubtful;
  const clue = shortLine(sorted.value, filled) ?? (line && t.phrase("line-left-out", { line }));
  return clue ? refused(bothFaults(reading.fault, clue), t) : reading;
}

function assemble(board: WrittenBoard, rules: Rules): Checked<Omit<FoundBoard, "sorted">> {
  const filled = fillUnknown(board, rules);
  if (!filled.ok) return filled;
  const position = assemblePosition(filled.value.board, rules);
  return position.ok ? ok({ position: position.value, notes: filled.value.notes }) : position;
}

/** The deck cannot tell in which order its cards were written, but a numbered deal can. */
export function settleOrder({ position, notes, sorted }: FoundBoard): Reading {
  const laidOut = (order: Order, columns: WrittenBoard["columns"]): Layout => ({
    order,
    position: unwrap(assemble({ ...sorted, columns }, position.rules)).position,
  });
  const inDoubt = (note: Phrase, ...layouts: Layout[]): Reading => ({
    position,
    notes,
    doubt: { layouts, note },
  });
  const isTaken = (layout: Layout): boolean =>
    formatBoard(layout.position) === formatBoard(position);

  const asRows = columnsIfRows(sorted);
  const rows = asRows && laidOut("rows", asRows);
  if (rows && !isTaken(rows)) {
    return inDoubt(t.phrase("columns-assumed"), { order: "columns", position }, rows);
  }

  const filled = sorted.table.filter(({ cards }) => cards.length > 0);
  const cards = filled.flatMap((line) => line.cards);
  if (isInPlay(sorted) || cards.length !== DECK_SIZE) return { position, notes };
  const layouts = (["rows", "columns", "upturned"] as const).map((order) =>
    laidOut(order, dealIn(order, cards)),
  );
  const numbered = firstNumbered(layouts);
  if (isList(filled)) {
    if (!numbered) return inDoubt(t.phrase("dealing-order-assumed"), ...layouts.slice(0, 2));
    const { order, number } = numbered;
    const note = t.phrase("order-recognised", { order, number: String(number) });
    return { position: numbered.position, number, notes: [...notes, note] };
  }

  const taken = layouts.find(isTaken);
  if (!taken || !numbered || isTaken(numbered)) return { position, notes };
  const { order, number } = numbered;
  return inDoubt(
    t.phrase("other-order-numbered", { order, number: String(number) }),
    taken,
    numbered,
  );
}

function firstNumbered(layouts: readonly Layout[]): Layout | undefined {
  for (const layout of layouts) {
    const number = dealNumberOf(layout.position);
    if (number) return { ...layout, number };
  }
  return undefined;
}
