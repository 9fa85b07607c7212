import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checksFor } from "@/lib/cli/verify";
import { numberedDeal } from "@/lib/engine/deal";
import { unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { formatBoard } from "@/lib/notation/boardText";
import { readPastedPosition } from "@/lib/notation/pastedBoard";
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
