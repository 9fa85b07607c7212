import unhomoglyph from "unhomoglyph";

const UNSEEN = /[\s\p{P}\p{Default_Ignorable_Code_Point}]/gu;

/**
 * The same text for names that a reader could mistake for each other: Unicode's table of
 * confusables, ignoring case, spaces and punctuation. Skeletons are stored, so a change here
 * needs a migration.
 */
export function skeleton(name: string): string {
  const letters = [...name.normalize("NFKD").replace(UNSEEN, "")].map(prototypeOf).join("");
  // The table reads "I" as "l", and case is ignored, so "i" has to go the same way.
  return unhomoglyph(letters.toLowerCase()).replaceAll("i", "l").toLowerCase().normalize("NFD");
}

/** Prefers a Latin look-alike of either case, so that both cases of a letter come out alike. */
function prototypeOf(letter: string): string {
  const forms = [letter, letter.toUpperCase(), letter.toLowerCase()].map(unhomoglyph);
  return forms.find((form) => /^[ -~]+$/.test(form)) ?? forms[1]!;
}
