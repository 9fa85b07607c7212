import type { CompiledMessage } from "@eloqnt/icu-minify/format";

const VOWELS = "aeiouyAEIOUY";
const ACCENTED = "áéíöüýÁÉÍÖÜÝ";

/** Doubles and accents each vowel, which makes a text about a third longer, and each word too. */
export function pseudo(message: CompiledMessage): CompiledMessage {
  return lengthened(message) as CompiledMessage;
}

function lengthened(text: unknown): unknown {
  if (Array.isArray(text)) return text.map(lengthenedPart);
  if (typeof text !== "string") return text;
  return text.replace(/[aeiouy]/gi, (vowel) => {
    const accented = ACCENTED[VOWELS.indexOf(vowel)]!;
    return accented + accented.toLowerCase();
  });
}

/** A part is text, `[name, kind, branches]` for a choice, or `[name, ...parts]` for a tag. */
function lengthenedPart(part: unknown): unknown {
  if (!Array.isArray(part)) return lengthened(part);
  const [name, kind, branches] = part as [string, unknown, object?];
  if (typeof kind !== "number" || kind === 0) return [name, ...part.slice(1).map(lengthenedPart)];
  if (!branches) return part;
  const entries = Object.entries(branches).map(([key, branch]) => [key, lengthened(branch)]);
  return [name, kind, Object.fromEntries(entries)];
}
