import { t } from "@/lib/messages/en/readers";
import type { Phrase } from "@/lib/messages/translator";
import type { TextLine } from "./plainText";

/** Ways to cut a line into cells, each with its separator: a spreadsheet's marks, or a wide gap. */
const CELL_PATTERNS = [
  ...["\t", "|", ";", ","].map((mark) => new RegExp(`(?:"[^"]*")*[^${mark}]*[${mark}]?`, "g")),
  /(?:\S| (?! ))* */g,
];
const LEAST_ROWS = 3;

export interface TableLine extends TextLine {
  /** The first text that was taken out of the line. */
  readonly leftOut?: string;
}

/** What a cell holds: what the reader is after, a label that it needs, or neither. */
export type CellKind = "content" | "label" | "text";

interface Cell {
  readonly written: string;
  readonly value: string;
  readonly kind: CellKind | "empty";
}

/** Blanks a table's columns of remarks and row numbers. Everything else keeps its place. */
export function withoutTextColumns(
  lines: readonly TextLine[],
  kindOf: (cell: string) => CellKind,
  mayBeRow: (line: TextLine) => boolean = () => true,
): TableLine[] {
  const candidates = lines.filter(mayBeRow);
  const rows = CELL_PATTERNS.map((pattern) => rowsBy(pattern, candidates, kindOf)).reduce((a, b) =>
    b.size > a.size ? b : a,
  );
  if (rows.size < LEAST_ROWS) return [...lines];
  const columns: Cell[][] = [];
  for (const cells of rows.values()) {
    cells.forEach((cell, place) => cell.kind !== "empty" && (columns[place] ??= []).push(cell));
  }
  const isText = columns.map(isTextColumn);

  return lines.map((line) => {
    const cells = rows.get(line) ?? [];
    const out = new Set(
      cells.filter(({ kind }, place) => isText[place] && kind !== "label" && kind !== "empty"),
    );
    if (out.size === 0) return line;
    const text = cells
      .map((cell) => (out.has(cell) ? cell.written.replace(/[^\t|;,]|.(?!$)/g, " ") : cell.written))
      .join("");
    return { text, line: line.line, leftOut: [...out][0]!.value };
  });
}

/** The lines that the pattern cuts into several cells, one of them with content. */
function rowsBy(
  pattern: RegExp,
  lines: readonly TextLine[],
  kindOf: (cell: string) => CellKind,
): Map<TextLine, Cell[]> {
  const rows = new Map<TextLine, Cell[]>();
  for (const line of lines) {
    const pieces = line.text.match(pattern)!.filter(Boolean);
    if (pieces.length < 2 && !/[\t|;,]$/.test(line.text)) continue;
    const cells = pieces.map((written): Cell => {
      const value = written.replace(/[\t|;,]$|"/g, "").trim();
      return { written, value, kind: /[\p{L}\p{N}\p{So}?]/u.test(value) ? kindOf(value) : "empty" };
    });
    if (cells.some(({ kind }) => kind === "content")) rows.set(line, cells);
  }
  return rows;
}

function isTextColumn(cells: readonly Cell[]): boolean {
  const content = cells.filter(({ kind }) => kind === "content").length;
  return content * 2 < cells.length || (content < cells.length && countsRows(cells));
}

/** Row numbers from 11 on look like moves, but they rise evenly. */
function countsRows(cells: readonly Cell[]): boolean {
  const steps = cells
    .slice(1)
    .map(({ value }, above) => Number(value) - Number(cells[above]!.value));
  const usual = steps.findLast((step, at) => step > 0 && step === steps[at - 1]);
  return steps.filter((step) => step === usual).length * 2 > steps.length;
}

export function textColumnNotes(lines: readonly TableLine[]): Phrase[] {
  const first = lines.find(({ leftOut }) => leftOut);
  if (!first) return [];
  const place = t.phrase("text-on-line", { text: first.leftOut!.slice(0, 20), line: first.line });
  return [t.phrase("column-left-out", { place })];
}
