// A Turbopack loader: compiles a section of the catalogue, which keeps ICU's parser (8 kB) out of
// every page. Without it all still works, and tests/system/build.test.ts fails.
import { runInNewContext } from "node:vm";
import compile from "@eloqnt/icu-minify/compile";

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const STRING_OR_COMMENT = new RegExp(String.raw`(${STRING})|//.*|/\*[^]*?\*/`, "g");
/** A section with its comments and spaces taken out, and each string as `""`. */
const PLAIN_SECTION =
  /^import\{catalogue\}from"";exportconstt=catalogue\(\{(?:(?:\w+|""):"",?)*\}\);$/;

export default function compileSection(source) {
  const outline = source.replace(STRING_OR_COMMENT, (_, string) => (string ? '""' : ""));
  if (!PLAIN_SECTION.test(outline.replace(/\s/g, ""))) {
    throw new Error("A section may hold only `export const t = catalogue({…})` of plain strings.");
  }
  const messages = runInNewContext(source.slice(source.indexOf("catalogue({")), {
    catalogue: (written) => written,
  });
  const compiled = Object.entries(messages).map(([code, text]) => [code, compile(text)]);
  return `import { translator } from "../translator";
export const t = translator(${JSON.stringify(Object.fromEntries(compiled))});`;
}
