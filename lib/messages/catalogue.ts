import compile from "@eloqnt/icu-minify/compile";
import { type Compiled, type Messages, type Translator, translator } from "./translator";

/**
 * Makes a section of the catalogue from its English ICU messages. `name` is its file's. A browser
 * gets its words apart, in one language, so scripts/catalogue-loader.js leaves these out.
 */
export function catalogue<const M extends Messages>(name: string, messages: M): Translator<M> {
  return translator(name, compileAll(messages));
}

export function compileAll(messages: Messages): Compiled {
  return Object.fromEntries(Object.entries(messages).map(([code, text]) => [code, compile(text)]));
}
