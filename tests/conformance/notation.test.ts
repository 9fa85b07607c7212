import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { notesOf } from "@/lib/cli/terminal";
import { checksFor } from "@/lib/cli/verify";
import { numberedDeal } from "@/lib/engine/deal";
import { unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { formatBoard } from "@/lib/notation/boardText";
import { readPastedPosition } from "@/lib/notation/pastedBoard";
import { readPastedGames } from "@/lib/notation/pastedGames";
import { decodeText } from "@/lib/notation/plainText";

function filesIn(folder: string): [string, string][] {
  const path = join(process.env.CONFORMANCE_DIR!, folder);
  return readdirSync(path).map((name) => [name, decodeText(readFileSync(join(path, name)))]);
}

test.each(filesIn("boards"))("board %s", (name, text) => {
  const result = readPastedPosition(text, STANDARD_RULES);
  if (name.includes("zero-based")) return void expect(result.ok).toBe(false);
  const board = formatBoard(unwrap(result).position);
  if (name.includes("ragged"))
    expect(board).toMatch(
      /^Foundations: H-2 C-4 D-3 S-0\nFreecells: KS TH - -\n4S 5D .* 3S\n:\n8S /,
    );
  else if (name.includes("midgame"))
    expect(board).toMatch(/^Foundations: H-6 C-9 D-2 S-0\nFreecells: QS 3S .* KD\n8H 3D/);
  else if (name.includes("minus")) expect(board).toBe(text.trim());
  else
    expect(board).toBe(
      formatBoard(numberedDeal(Number(/(\d+)\.txt$/.exec(name)![1]), STANDARD_RULES)),
    );
});

test.each(filesIn("solutions"))("solutions %s", (name, text) => {
  const errors = checksFor(text, STANDARD_RULES).map((check) => check().error);
  const expected = name.includes("typo") ? expect.stringMatching(/^Move 64 /) : null;
  expect(errors).toEqual(text.match(/^#/gm)!.map(() => expected));
});

const MISREAD_NOTES: Record<string, RegExp> = {
  "one-line-columns-617.txt": /column after column, since that makes deal #617/,
  "unknown-card-617.txt": /"\?\?" on line 3 was filled in as the queen of diamonds/,
  "notes-column-617.csv": /left out, starting with "top row" on line 2/,
  "window-title-1.txt": /^$/,
};

test.each(Object.entries(MISREAD_NOTES))("easily misread board %s", (name, note) => {
  const text = new Map(filesIn("misread")).get(name)!;
  const deal = formatBoard(numberedDeal(Number(/(\d+)\.\w+$/.exec(name)![1]), STANDARD_RULES));
  const forCommand = unwrap(readPastedPosition(text, STANDARD_RULES));
  const forPage = unwrap(readPastedGames(text, STANDARD_RULES));
  expect(forPage).toHaveLength(1);
  for (const reading of [forCommand, ...forPage]) {
    expect(formatBoard(reading.position)).toBe(deal);
    expect(notesOf(reading)?.join() ?? "").toMatch(note);
  }
});

test("moves that a spreadsheet has reformatted win", () => {
  const text = new Map(filesIn("misread")).get("spreadsheet-moves-1.csv")!;
  expect(checksFor(text, STANDARD_RULES).map((check) => check())).toMatchObject([
    { deal: 1, won: true, notes: [expect.stringContaining('"32.00" was read as 32')] },
  ]);
  expect(unwrap(readPastedGames(text, STANDARD_RULES))[0]!.check!().ok).toBe(true);
});
