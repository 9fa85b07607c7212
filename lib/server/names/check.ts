import { MAX_NAME_LENGTH } from "@/lib/api/player";
import { fail, ok, type Result } from "@/lib/engine/result";
import { isAbusive } from "./abuse";

/** Joiners and variation selectors are part of Persian, Indic scripts and emoji. */
const PART_OF_WRITING = /(?<=\P{ASCII})(?:\u200c|\u200d|\p{Variation_Selector})/gu;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\u2028\u2029\u2800]/u;
const VISIBLE = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;
/** Piled-up accents spill over the rows around them. */
const PILED_MARKS = /\p{M}{6}|\p{Script=Inherited}{4}/u;
/** What one character as a reader counts it may take, on average. */
const MAX_UNITS_PER_CHARACTER = 6;

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** A name in any script, tidied, or why it cannot be shown. It is always text, never markup. */
export function acceptableName(typed: string, maxLength = MAX_NAME_LENGTH): Result<string> {
  const name = typed
    .trim()
    .replace(/\p{Zs}+/gu, " ")
    .normalize("NFC");
  if (
    name.length > maxLength * MAX_UNITS_PER_CHARACTER ||
    [...graphemes.segment(name)].length > maxLength
  ) {
    return fail(`A name can have at most ${maxLength} characters.`);
  }
  if (INVISIBLE.test(name.replace(PART_OF_WRITING, ""))) {
    return fail("A name cannot contain control or invisible characters.");
  }
  if (!VISIBLE.test(name)) return fail("A name needs at least one letter or digit.");
  if (PILED_MARKS.test(name)) return fail("A name cannot pile that many accents on one letter.");
  return isAbusive(name) ? fail("That name may offend. Please choose another.") : ok(name);
}
