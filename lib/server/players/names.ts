import unhomoglyph from "unhomoglyph";
import { MAX_NAME_LENGTH } from "@/lib/api/player";
import { type Checked, ok, refused } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/problems";
import { type Queries, transaction } from "@/lib/server/db/client";
import { isUniqueViolation } from "@/lib/server/db/errors";
import { forgetPages } from "@/lib/server/leaderboard/pages";
import { Refusal } from "@/lib/server/refusal";
import { showNameOnOpenLeaderboards } from "@/lib/server/results/results";
import { isAbusive } from "./abuse";
import { looksGenerated } from "./generatedNames";

/** Joiners and variation selectors are part of Persian, Indic scripts and emoji. */
const PART_OF_WRITING = /(?<=\P{ASCII})(?:\u200c|\u200d|\p{Variation_Selector})/gu;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\u2028\u2029\u2800]/u;
const VISIBLE = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;
/** Piled-up accents spill over the rows around them. */
const PILED_MARKS = /\p{M}{6}|\p{Script=Inherited}{4}/u;
/** What one character as a reader counts it may take, on average. */
const MAX_UNITS_PER_CHARACTER = 6;

const LEFT_OUT_OF_SKELETON = /[\s\p{P}\p{Default_Ignorable_Code_Point}]/gu;

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** A name in any script, tidied, or why it cannot be shown. It is always text, never markup. */
export function acceptableName(typed: string, maxLength = MAX_NAME_LENGTH): Checked<string> {
  const name = typed
    .trim()
    .replace(/\p{Zs}+/gu, " ")
    .normalize("NFC");
  if (
    name.length > maxLength * MAX_UNITS_PER_CHARACTER ||
    [...graphemes.segment(name)].length > maxLength
  ) {
    return refused(t.phrase("name-too-long", { limit: maxLength }), t);
  }
  if (INVISIBLE.test(name.replace(PART_OF_WRITING, ""))) {
    return refused(t.phrase("name-invisible"), t);
  }
  if (!VISIBLE.test(name)) return refused(t.phrase("name-empty"), t);
  if (PILED_MARKS.test(name)) return refused(t.phrase("name-piled"), t);
  return isAbusive(name) ? refused(t.phrase("name-offends"), t) : ok(name);
}

/** The tidied name, if this player (or a newcomer, with none) may have it. */
export async function requireFreeName(
  queries: Queries,
  typed: string,
  playerId: string | undefined,
): Promise<string> {
  const name = acceptableName(typed);
  if (!name.ok) throw new Refusal(422, "bad-name", name.fault);
  const where = { skeleton: skeleton(name.value) };
  if (await queries.hiddenName.findFirst({ where })) {
    throw new Refusal(422, "bad-name", t.phrase("name-barred"));
  }
  const account = await queries.account.findUnique({ where, select: { playerId: true } });
  if (account && account.playerId !== playerId) throw nameTaken();
  const holder = await queries.player.findUnique({ where: { generatedName: name.value } });
  if (holder && holder.id !== playerId) throw nameTaken();
  return name.value;
}

export function nameTaken(): Refusal {
  return new Refusal(409, "name-taken", t.phrase("name-taken"));
}

/** Returns the tidied name. An account signs in with its new name. */
export async function renamePlayer(playerId: string, typed: string): Promise<string> {
  const renamed = await transaction(async (tx) => {
    const name = await requireFreeName(tx, typed, playerId);
    const data = { name, hiddenName: null, generatedName: looksGenerated(name) ? name : null };
    await tx.player.updateMany({ where: { id: playerId }, data });
    await tx.account.updateMany({ where: { playerId }, data: { name, skeleton: skeleton(name) } });
    await showNameOnOpenLeaderboards(tx, playerId);
    return name;
  }).catch((error: unknown) => {
    throw isUniqueViolation(error) ? nameTaken() : error;
  });
  forgetPages();
  return renamed;
}

/**
 * The same text for names that a reader could mistake for each other: Unicode's table of
 * confusables, ignoring case, spaces and punctuation. Skeletons are stored, so a change here
 * needs a migration.
 */
export function skeleton(name: string): string {
  const letters = [...name.normalize("NFKD").replace(LEFT_OUT_OF_SKELETON, "")]
    .map(prototypeOf)
    .join("");
  // The table reads "I" as "l", and case is ignored, so "i" has to go the same way.
  return unhomoglyph(letters.toLowerCase()).replaceAll("i", "l").toLowerCase().normalize("NFD");
}

/** Prefers a Latin look-alike of either case, so that both cases of a letter come out alike. */
function prototypeOf(letter: string): string {
  const forms = [letter, letter.toUpperCase(), letter.toLowerCase()].map(unhomoglyph);
  return forms.find((form) => /^[ -~]+$/.test(form)) ?? forms[1]!;
}
