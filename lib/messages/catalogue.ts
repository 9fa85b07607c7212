import compile from "@eloqnt/icu-minify/compile";
import { type Messages, type Translator, translator } from "./translator";

/**
 * Makes a section of the catalogue from ICU messages. For the browser the build does this ahead of
 * time, in scripts/catalogue-loader.js, so a section's file holds one call and only plain strings.
 */
export function catalogue<const M extends Messages>(messages: M): Translator<M> {
  const compiled = Object.entries(messages).map(([code, text]) => [code, compile(text)]);
  return translator(Object.fromEntries(compiled) as Translator<M>["compiled"]);
}
