import {
  DataSet,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from "obscenity";
import unhomoglyph from "unhomoglyph";
import { hasListedWord } from "./wordLists";

const HATEFUL = ["hitler", "nazi", "swastika", "paedo", "pedo", "pedophile", "rapist"];

const matcher = new RegExpMatcher({
  ...new DataSet<unknown>()
    .addAll(englishDataset)
    .addPhrase((phrase) =>
      HATEFUL.reduce((all, word) => all.addPattern(parseRawPattern(word)), phrase),
    )
    .build(),
  ...englishRecommendedTransformers,
});

/** No real name contains these, so they count anywhere in a word. */
const UNMISTAKABLE =
  /fu+ck|nigg+(er|a)|fagg+ot|bitch|(?<!s)cunt|as{2,}hole|blowjob|dildo|vagina|hitler|whore(?!a)|^kkk|siegheil|(dick|shit|cock)(head|face|suck)/;

/** What a rude word is built up with. Any other letters around it make another word: "Dickens". */
const RUDE_BEFORE = /^(x+|my|mr|big|fat|dumb|jack|bull|horse|dip|mother|eat|suck(my)?|neo)?$/;
const RUDE_AFTER =
  /^(x+|e?s|z|e?d|t?y|ie|ers?|ing|e|ion|o|hole|head|face|bag|hat|wipe|lord|man|boy|star|slayer|(suck|lick|eat|lov)er)?$/;

/** Real names that are spelt like a listed word, or like one with a rude ending. */
const REAL_NAMES =
  /\b(fu|fuk|phuc|van dyke|dickie|dicky|titi?o|^dick(?= (?!head$|face$|suck|lick)\p{L}))\b/giu;

/** Word lists cannot catch everything; the host can hide what gets through. */
export function isAbusive(name: string): boolean {
  if (hasListedWord(name)) return true;
  const plain = name.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
  const rest = plain.replace(/\S+/g, undisguised).replace(REAL_NAMES, "");
  const spelledOut = rest.replace(/(?<=(?:^|[\s._-])\S)[\s._-]+(?=\S(?:$|[\s._-]))/g, "");
  const byCapitals = rest.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const withoutDigits = rest.replace(/\d+(?=$|\s)/g, "");
  return [rest, spelledOut, byCapitals, withoutDigits].some((text) =>
    text.split(/[\s._-]+/).some(isRudeWord),
  );
}

/** Among Latin letters, one from another script is there to pass for a Latin one. */
function undisguised(word: string): string {
  return /[a-z]/i.test(word) ? word.replace(/\P{ASCII}/gu, (letter) => unhomoglyph(letter)) : word;
}

function isRudeWord(word: string): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, "");
  if (UNMISTAKABLE.test(letters(word))) return true;
  return matcher.getAllMatches(word).some(({ startIndex, endIndex }) => {
    const [before, after] = [word.slice(0, startIndex), word.slice(endIndex + 1)];
    const stretched = letters(after).replaceAll(letters(word[endIndex]!), "") === "";
    return RUDE_BEFORE.test(letters(before)) && (stretched || RUDE_AFTER.test(letters(after)));
  });
}
