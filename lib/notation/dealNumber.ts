import { isDealNumber } from "@/lib/engine/deal";
import { fail, ok, type Result } from "@/lib/engine/result";

export const DEAL_NUMBER_RANGE = "A deal number is a whole number from 1 to 8,589,934,591";

/** Plain digits, or groups of three as any country writes them. */
const NUMBER = /^(?:\d+|\d{1,3}(?:[,.'’_\s]\d{3})+|\d{1,2}(?:,\d{2})+,\d{3})$/;

/** Reads a deal number as people type it: "617", " #617 ", "Game 617", "1,000,000". */
export function parseDealNumber(text: string): Result<number> {
  const digits = text
    .normalize("NFKC")
    .trim()
    .replace(/^(?:deal|game)?\s*(?:#|no\.?)?\s*/i, "");
  const number = NUMBER.test(digits) ? Number(digits.replace(/\D/g, "")) : NaN;
  return isDealNumber(number) ? ok(number) : fail(DEAL_NUMBER_RANGE);
}
