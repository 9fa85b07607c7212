import { isDealNumber, LAST_DEAL_NUMBER } from "@/lib/engine/deal";
import { type Checked, ok, refused } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/rules";
import { withPlainDigits } from "./digits";

export const BAD_DEAL_NUMBER = refused(t.phrase("bad-deal-number", { last: LAST_DEAL_NUMBER }));
export const DEAL_NUMBER_RANGE = BAD_DEAL_NUMBER.error;

/** Plain digits, or groups of three as any country writes them. */
const NUMBER = /^(?:\d+|\d{1,3}(?:[,.'’_٬\s]\d{3})+|\d{1,2}(?:,\d{2})+,\d{3})$/;

/** As other languages name a deal: "Spiel Nr. 617", "Donne n° 617", "ゲーム #617", "第617局". */
const NAMED = /^(?:\p{L}{0,12} ?(?:#|nr\.?|n\.?[o°]\.?)|第)? ?(\d.*?) ?(?:局|番|号牌局)?$/iu;

/** Reads a deal number as people type it: "617", " #617 ", "FreeCell Game #617", "1,000,000". */
export function parseDealNumber(text: string): Checked<number> {
  const digits = withPlainDigits(text)
    .trim()
    .replace(NAMED, "$1")
    .replace(/^(?:free ?cell(?: -(?= ))?\s*)?(?:deal|game)?\s*(?:#|no\.?|number)?:?\s*/i, "");
  const number = NUMBER.test(digits) ? Number(digits.replace(/\D/g, "")) : NaN;
  return isDealNumber(number) ? ok(number) : BAD_DEAL_NUMBER;
}
